"""Fills any screen with the beach, and keeps the game clear of a cutout. Leaving puts the scaling back."""

from godot import Camera2D, CanvasLayer, Node, Rect2, Window, exposed
from scripts_py.device.safe_area import STAGE, fit_stage

NEEDED = Rect2(4.0, 8.0, 262.0, 468.0)


@exposed
class Host(Node):
    def __init__(self) -> None:
        self._host_aspect: int = Window.CONTENT_SCALE_ASPECT_KEEP
        self._host_stretch: int = Window.CONTENT_SCALE_STRETCH_FRACTIONAL

    def _enter_tree(self) -> None:
        root = self.get_tree().root
        self._host_aspect = root.content_scale_aspect
        root.content_scale_aspect = Window.CONTENT_SCALE_ASPECT_EXPAND
        # Whole-number scaling would leave a border, and a quarter less to touch, on a phone 720 pixels wide.
        self._host_stretch = root.content_scale_stretch
        root.content_scale_stretch = Window.CONTENT_SCALE_STRETCH_FRACTIONAL

    def _ready(self) -> None:
        self.get_viewport().size_changed.connect(self._lay_out)
        self._lay_out()

    def _exit_tree(self) -> None:
        self.get_viewport().size_changed.disconnect(self._lay_out)
        self.get_tree().root.content_scale_aspect = self._host_aspect
        self.get_tree().root.content_scale_stretch = self._host_stretch

    def _lay_out(self) -> None:
        stage = fit_stage(self.get_viewport(), STAGE, NEEDED)
        view = self.get_viewport().get_visible_rect().size
        camera = self.get_node("Camera2D", Camera2D)
        camera.zoom = stage.get_scale()
        camera.position = stage.affine_inverse() * (view / 2.0)
        # A layer's controls are anchored to the middle of the viewport.
        for layer in self.get_parent().get_children(CanvasLayer):
            layer.transform = stage.translated_local((STAGE - view) / 2.0)
