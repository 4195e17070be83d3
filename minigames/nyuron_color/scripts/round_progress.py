"""How much of the sequence has been shown, and then how much has been tapped back."""

from godot import ProgressBar, exposed
from minigames.nyuron_color.scripts.rules import Game, Phase


@exposed
class RoundProgress(ProgressBar):
    def _on_state_changed(self, game: Game) -> None:
        self.visible = game.is_playing()
        self.max_value = max(len(game.sequence), 1)
        self.value = game.shown if game.phase == Phase.SHOWING else len(game.entered)
