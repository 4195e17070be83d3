"""Android's Back asks for a pause, and from the pause or end panel it asks to leave."""

from godot import Node2D, exposed, signal
from minigames.nyuron_color.scripts.rules import Game, Phase


@exposed
class SystemBack(Node2D):
    pause_asked = signal()
    leaving_asked = signal()

    def __init__(self) -> None:
        self._is_on_panel = False
        self._is_leaving = False

    def _on_state_changed(self, game: Game) -> None:
        self._is_on_panel = game.paused or game.phase == Phase.OVER

    def _on_key_pressed(self) -> None:
        self._is_leaving = self._is_on_panel
        self.pause_asked.emit()

    def _on_key_settled(self) -> None:
        if self._is_leaving and self._is_on_panel:
            self.leaving_asked.emit()
