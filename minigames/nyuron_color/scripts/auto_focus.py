"""Gives the parent control the focus whenever it appears."""

from godot import Control, Node, exposed


@exposed
class AutoFocus(Node):
    def _ready(self) -> None:
        self._control = self.get_node("..", Control)
        self._control.visibility_changed.connect(self._take_focus)
        self._take_focus()

    def _take_focus(self) -> None:
        if self._control.is_inside_tree() and self._control.is_visible_in_tree():
            self._control.grab_focus()
