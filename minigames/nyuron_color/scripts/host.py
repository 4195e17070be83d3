"""The game's dealings with the app around it: the screen, Android's Back, and losing focus."""

from godot import DisplayServer, Node, Vector2i, Window, exposed, signal

CONTENT_WIDTH = 270
CONTENT_HEIGHT = 480
ECHO_SECONDS = 0.2  # Some phones report one press of Back twice.


@exposed
class Host(Node):
    back_pressed = signal()
    # No echo can follow now. Leave no sooner: the next scene would take the echo as "quit".
    back_settled = signal()
    focus_lost = signal()

    def __init__(self) -> None:
        self._echo_left = 0.0
        self._host_quits_on_back = True
        self._host_aspect: int = Window.CONTENT_SCALE_ASPECT_KEEP

    def _enter_tree(self) -> None:
        tree = self.get_tree()
        self._host_quits_on_back = tree.quit_on_go_back
        self._host_aspect = tree.root.content_scale_aspect
        tree.quit_on_go_back = False
        tree.root.content_scale_aspect = Window.CONTENT_SCALE_ASPECT_EXPAND
        self.set_portrait()

    def _exit_tree(self) -> None:
        tree = self.get_tree()
        tree.quit_on_go_back = self._host_quits_on_back
        tree.root.content_scale_aspect = self._host_aspect

    def _process(self, delta: float) -> None:
        if self._echo_left > 0.0:
            self._echo_left -= delta
            if self._echo_left <= 0.0:
                self.back_settled.emit()

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_WM_GO_BACK_REQUEST:
            if self._echo_left <= 0.0:
                self._echo_left = ECHO_SECONDS
                self.back_pressed.emit()
        elif what in (
            Node.NOTIFICATION_WM_WINDOW_FOCUS_OUT,
            Node.NOTIFICATION_APPLICATION_FOCUS_OUT,
            Node.NOTIFICATION_APPLICATION_PAUSED,
        ):
            self.focus_lost.emit()

    def set_portrait(self) -> None:
        if DisplayServer.has_feature(DisplayServer.FEATURE_ORIENTATION):
            DisplayServer.screen_set_orientation(DisplayServer.SCREEN_PORTRAIT)
        self.get_tree().root.content_scale_size = Vector2i(CONTENT_WIDTH, CONTENT_HEIGHT)
