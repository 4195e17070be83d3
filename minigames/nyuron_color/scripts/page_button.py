"""Opens the settings or the progress page, in place of the game's panels."""

from godot import PROPERTY_HINT_FILE, Control, Node, TextureButton, export, exposed
from minigames.nyuron_color.scripts.rules import Game, Phase
from scripts_py.device.page import open_page

COVERED = ["intro_panel", "CanvasLayer/GameOverPanel", "CanvasLayer/backButton"]


@exposed
class PageButton(TextureButton):
    page = export(str, default="", hint=PROPERTY_HINT_FILE, hint_string="*.tscn")
    in_pause = export(bool, default=False)
    after_game = export(bool, default=False)

    def __init__(self) -> None:
        self._is_open = False
        self._covered: list[Control] = []

    def _ready(self) -> None:
        # Deferred: the panel must stay for the touch that follows its emulated click.
        self.pressed.connect(self._open, Node.CONNECT_DEFERRED)

    def _on_state_changed(self, game: Game) -> None:
        self.visible = self.after_game if game.phase == Phase.OVER else self.in_pause or not game.paused
        if self._is_open:  # A change of language has drawn the panels again.
            self._cover()

    def _open(self) -> None:
        if self.is_inside_tree() and self.is_visible_in_tree():
            self._is_open = True
            self._cover()
            open_page(self.page, self._main()).closed.connect(self._on_closed)

    def _cover(self) -> None:
        controls = [self._main().get_node(path, Control) for path in COVERED]
        self._covered = [control for control in controls if control.visible]
        for control in self._covered:
            control.hide()

    def _on_closed(self) -> None:
        self._is_open = False
        for control in self._covered:
            control.show()
        self.grab_focus()

    def _main(self) -> Node:
        assert self.owner is not None
        return self.owner
