"""A grid whose tiles flash, each with its own note."""

from godot import exposed
from minigames.memory.frame.rules import NO_CHOICE
from minigames.memory.frame.screen.game_view import GameView
from minigames.memory.frame.screen.look import Look
from minigames.memory.frame.session import Phase
from minigames.memory.frame.symbols import COLORS, shape_named
from minigames.memory.simon_says.rules import SimonRules

TAP_FLASH_MS = 300.0
STAR = shape_named("star")


@exposed
class SimonView(GameView[SimonRules]):
    def build(self) -> None:
        self.tiles = self.add_grid(self.rules.side)

    def sounding(self) -> int:
        return self.rules.lit_cell(self.session.phase_ms)

    def refresh(self) -> None:
        lit = self.sounding() if self.is_in(Phase.STUDY) else NO_CHOICE
        if self.is_in(Phase.FAILURE):
            lit = self.rules.hint()
        is_fresh = self.session.since_choice_ms < TAP_FLASH_MS or self.is_in(Phase.SUCCESS)
        tapped = self.session.last_choice if is_fresh else NO_CHOICE
        for tile in self.tiles:
            if self.was_wrong(tile.choice):
                tile.present(Look.WRONG)
            elif tile.choice == lit:
                tile.present(Look.LIT, shape=STAR, color=tile.choice % len(COLORS))
            else:
                tile.present(Look.RIGHT if tile.choice == tapped else Look.PLAIN)
