"""The turtle of a game begun in relaxed mode."""

from godot import Control, exposed
from minigames.nyuron_color.scripts.rules import Game


@exposed
class RelaxedIcon(Control):
    def _on_state_changed(self, game: Game) -> None:
        self.visible = game.relaxed
