"""The game's dealings with the app around it: the screen, its safe area, and losing focus."""

from godot import Camera2D, CanvasLayer, DisplayServer, Node, Rect2, Vector2i, Window, exposed, signal
from scripts_py.device.safe_area import STAGE, fit_stage

NEEDED = Rect2(4.0, 8.0, 262.0, 468.0)


@exposed
class Host(Node):
    focus_lost = signal()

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
        self.set_portrait()

    def _ready(self) -> None:
        self.get_viewport().size_changed.connect(self._lay_out)
        self._lay_out()

    def _exit_tree(self) -> None:
        self.get_viewport().size_changed.disconnect(self._lay_out)
        self.get_tree().root.content_scale_aspect = self._host_aspect
        self.get_tree().root.content_scale_stretch = self._host_stretch

    def _notification(self, what: int) -> None:
        if what in (
            Node.NOTIFICATION_WM_WINDOW_FOCUS_OUT,
            Node.NOTIFICATION_APPLICATION_FOCUS_OUT,
            Node.NOTIFICATION_APPLICATION_PAUSED,
        ):
            self.focus_lost.emit()

    def set_portrait(self) -> None:
        if DisplayServer.has_feature(DisplayServer.FEATURE_ORIENTATION):
            DisplayServer.screen_set_orientation(DisplayServer.SCREEN_PORTRAIT)
        self.get_tree().root.content_scale_size = Vector2i(STAGE)

    def _lay_out(self) -> None:
        stage = fit_stage(self.get_viewport(), STAGE, NEEDED)
        view = self.get_viewport().get_visible_rect().size
        camera = self.get_node("../Camera2D", Camera2D)
        camera.zoom = stage.get_scale()
        camera.position = stage.affine_inverse() * (view / 2.0)
        # The layer's controls are anchored to the middle of the viewport.
        self.get_node("../CanvasLayer", CanvasLayer).transform = stage.translated_local((STAGE - view) / 2.0)
