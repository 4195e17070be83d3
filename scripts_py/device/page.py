"""A panel with a `Back` button and a `BackKey`, which the button, the key, Escape or a gamepad closes."""

from godot import BaseButton, Control, InputEvent, Node, PackedScene, Signal, exposed, load, signal
from scripts_py.device.back_key import BackKey
from scripts_py.device.gamepad import is_cancel

SETTINGS_PAGE = "res://scenes/pages/settings_page.tscn"
PROGRESS_PAGE = "res://scenes/pages/progress_page.tscn"


@exposed
class Page(Control):
    closed = signal()

    def _ready(self) -> None:
        back = self.get_node("Back", BaseButton)
        # Deferred: the page must stay for the touch that follows its emulated click.
        back.pressed.connect(self.close, Node.CONNECT_DEFERRED)
        self.get_node("BackKey", BackKey).settled.connect(self.close)
        if self.visible:
            back.grab_focus()
        self.build()

    def _input(self, event: InputEvent) -> None:
        if self.visible and is_cancel(event):
            self.get_viewport().set_input_as_handled()
            self.close()

    def build(self) -> None:
        """A subclass's own `_ready`."""

    def forward(self, button: str, asked: Signal) -> None:
        """Emits `asked` when that button is pressed, unless another finger has just left the page."""

        def on_pressed() -> None:
            if self.visible:
                asked.emit()

        self.get_node(button, BaseButton).pressed.connect(on_pressed, Node.CONNECT_DEFERRED)

    def close(self) -> None:
        if self.visible:
            self.hide()
            self.closed.emit()


def open_page(path: str, parent: Node) -> Page:
    """The page frees itself when closed."""
    page = load(path, PackedScene).instantiate(Page)
    page.closed.connect(page.queue_free)
    parent.add_child(page)
    return page
