"""Plays the crabs from the keyboard."""

from godot import InputEvent, InputEventKey, Node, exposed, signal
from minigames.nyuron_color.scripts.keys import color_for_key


@exposed
class CrabKeys(Node):
    chosen = signal(color=str)

    def _unhandled_input(self, event: InputEvent) -> None:
        is_new_press = event.is_pressed() and not event.is_echo()
        if isinstance(event, InputEventKey) and is_new_press and (color := color_for_key(event)):
            self.chosen.emit(color)
