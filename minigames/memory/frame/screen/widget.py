"""The base of everything that the frame draws or the player touches."""

from godot import Control, Node, Rect2, Vector2, exposed
from minigames.memory.frame.screen.palette import PALETTES, Palette


@exposed
class Widget(Control):
    """Input comes from the frame's `Router`, not from Godot's GUI, which follows only the first finger."""

    def __init__(self) -> None:
        self.palette = PALETTES["seaside"]
        self.takes_input = False
        self.hovered = False
        self.hotkey = 0

    def use_palette(self, palette: Palette) -> None:
        self.palette = palette
        self.queue_redraw()

    def area(self) -> Rect2:
        return Rect2(Vector2.ZERO, self.size)

    def to_viewport(self, point: Vector2) -> Vector2:
        return self.get_global_transform_with_canvas() * point

    def from_viewport(self, point: Vector2) -> Vector2:
        return self.get_global_transform_with_canvas().affine_inverse() * point

    def centre(self) -> Vector2:
        return self.to_viewport(self.size / 2.0)

    def set_hovered(self, hovered: bool) -> None:
        self.hovered = hovered
        self.queue_redraw()

    def activate(self) -> None:
        """Enter, Space or the hotkey."""

    def touch(self, point: Vector2) -> None:
        self.activate()

    def drag(self, point: Vector2) -> None:
        """The finger that landed on this widget has moved."""

    def nudge(self, steps: int) -> bool:
        """Left or right was pressed. False lets it move the focus."""
        return False


def widgets_under(node: Node) -> list[Widget]:
    """In tree order."""
    found: list[Widget] = []
    for child in node.find_children("*", "Control", True, False):
        if isinstance(child, Widget):
            found.append(child)
    return found
