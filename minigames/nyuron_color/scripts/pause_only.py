"""Something that the panel shows in a pause, but not after a game."""

from godot import CanvasItem, exposed
from minigames.nyuron_color.scripts.rules import Game


@exposed
class PauseOnly(CanvasItem):
    def _on_state_changed(self, game: Game) -> None:
        self.visible = game.paused
