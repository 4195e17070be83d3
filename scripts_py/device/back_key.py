"""Android's Back, for whichever screen opened last. While any is open, Back does not quit the app."""

from godot import CanvasItem, Node, exposed, signal

ECHO_SECONDS = 0.2  # Some phones report one press twice.


class Holders:
    def __init__(self) -> None:
        self.ids: list[int] = []
        self.app_quits_on_back = True


HOLDERS = Holders()


@exposed
class BackKey(Node):
    """Holds the key while its parent is shown."""

    pressed = signal()
    # No echo can follow now. Close no sooner: what lies beneath would take the echo for a press.
    settled = signal()

    def __init__(self) -> None:
        self._echo_left = 0.0

    def _ready(self) -> None:
        self._screen = self.get_node("..", CanvasItem)
        self._screen.visibility_changed.connect(self._follow_screen)
        self._follow_screen()

    def _exit_tree(self) -> None:
        self._release()

    def _process(self, delta: float) -> None:
        if self._echo_left > 0.0:
            self._echo_left -= delta
            if self._echo_left <= 0.0:
                self.settled.emit()

    def _notification(self, what: int) -> None:
        if what != Node.NOTIFICATION_WM_GO_BACK_REQUEST or self._echo_left > 0.0:
            return
        if len(HOLDERS.ids) > 0 and HOLDERS.ids[-1] == self.get_instance_id():
            self._echo_left = ECHO_SECONDS
            self.pressed.emit()

    def _follow_screen(self) -> None:
        if not self.is_inside_tree() or not self._screen.is_visible_in_tree():
            self._release()
        elif self.get_instance_id() not in HOLDERS.ids:
            if len(HOLDERS.ids) == 0:
                HOLDERS.app_quits_on_back = self.get_tree().quit_on_go_back
            HOLDERS.ids.append(self.get_instance_id())
            self.get_tree().quit_on_go_back = False

    def _release(self) -> None:
        self._echo_left = 0.0
        if self.get_instance_id() in HOLDERS.ids:
            HOLDERS.ids.remove(self.get_instance_id())
            if len(HOLDERS.ids) == 0:
                self.get_tree().quit_on_go_back = HOLDERS.app_quits_on_back
