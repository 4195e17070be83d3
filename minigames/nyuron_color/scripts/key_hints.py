"""Shows each crab's key, once the player has used any of them."""

from godot import InputEvent, InputEventKey, Node2D, exposed
from minigames.nyuron_color.scripts.keys import color_for_key


@exposed
class KeyHints(Node2D):
    def _input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventKey) and color_for_key(event):
            self.show()
