"""A crab walks the path; the player's own steps stay numbered."""

from godot import exposed
from minigames.memory.frame.rules import NO_CHOICE
from minigames.memory.frame.screen.game_view import GameView
from minigames.memory.frame.screen.look import Look
from minigames.memory.frame.session import Phase
from minigames.memory.frame.symbols import shape_named
from minigames.memory.recall.rules import RecallRules

CRAB = shape_named("crab")
RED = 0


@exposed
class RecallView(GameView[RecallRules]):
    def build(self) -> None:
        self.tiles = self.add_grid(self.rules.side)

    def sounding(self) -> int:
        return self.rules.lit_cell(self.session.phase_ms)

    def refresh(self) -> None:
        walked = self.rules.sequence[: self.rules.entered]
        crab = NO_CHOICE
        if self.is_in(Phase.STUDY):
            crab = self.sounding()
        elif self.is_in(Phase.FAILURE):
            crab = self.rules.hint()
        for cell, tile in enumerate(self.tiles):
            if cell in walked:
                tile.present(Look.RIGHT, str(walked.index(cell) + 1))
            elif cell == crab:
                tile.present(Look.LIT, shape=CRAB, color=RED)
            else:
                tile.present(Look.WRONG if self.was_wrong(cell) else Look.PLAIN)
