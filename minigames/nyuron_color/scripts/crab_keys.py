"""Plays the crabs from the keyboard."""

from godot import InputEvent, InputEventKey, Node, exposed, signal
from minigames.nyuron_color.scripts.keys import color_for_key


@exposed
class CrabKeys(Node):
    chosen = signal(color=str)

    def _unhandled_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventKey) and event.pressed and not event.echo:
            color = color_for_key(event)
            if color != "":
                self.chosen.emit(color)
