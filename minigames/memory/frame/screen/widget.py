"""What the player can touch. Its input comes from `Router`: Godot's GUI follows only the first finger."""

from godot import Control, Node, Vector2
from minigames.memory.frame.screen.slider import DialSlider
from minigames.memory.frame.screen.tile import Tile

Widget = Tile | DialSlider


def widgets_under(node: Node) -> list[Widget]:
    """In tree order."""
    controls = node.find_children("*", "Control", True, False)
    return [control for control in controls if isinstance(control, Tile | DialSlider)]


def to_viewport(control: Control, point: Vector2) -> Vector2:
    return control.get_global_transform_with_canvas() * point


def from_viewport(control: Control, point: Vector2) -> Vector2:
    """As if the control were at its full size, so that a card that is turning over can still be hit."""
    parent = control.get_parent_control()
    assert parent is not None
    return parent.get_global_transform_with_canvas().affine_inverse() * point - control.position


def centre(control: Control) -> Vector2:
    return to_viewport(control, control.size / 2.0)
