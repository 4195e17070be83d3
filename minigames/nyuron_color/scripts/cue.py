"""Says without words what is going on: an eye to watch, a hand to touch, a star for praise."""

from godot import Node2D, exposed
from minigames.nyuron_color.scripts.rules import Game, Phase


@exposed
class Cue(Node2D):
    def _on_state_changed(self, game: Game) -> None:
        self.visible = game.is_playing() and game.phase != Phase.STARTING
        self.get_node("Watch", Node2D).visible = game.phase == Phase.SHOWING
        self.get_node("Touch", Node2D).visible = game.phase == Phase.TURN
        self.get_node("Praise", Node2D).visible = game.phase == Phase.SOLVED or game.phase == Phase.PRAISE
