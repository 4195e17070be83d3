"""A grid of cards."""

from godot import exposed
from minigames.memory.frame.screen.game_view import GameView
from minigames.memory.frame.screen.look import Look
from minigames.memory.frame.session import Phase
from minigames.memory.frame.symbols import COLORS, NONE
from minigames.memory.pairs.rules import PairsRules
from scripts_py.language.speech import say_count
from scripts_py.language.text import Text

PAIRS = Text("Parejas {n}/{total}")
ATTEMPTS = Text("Intentos {n}")
LIMITED_ATTEMPTS = Text("Intentos {n}/{total}")


@exposed
class PairsView(GameView[PairsRules]):
    def build(self) -> None:
        self.tiles = self.add_grid(self.rules.side)

    def progress(self) -> str:
        return say_count(PAIRS, len(self.rules.matched) // 2, self.rules.pairs)

    def budget(self) -> str:
        limit = self.rules.max_attempts
        return say_count(LIMITED_ATTEMPTS if limit > 0 else ATTEMPTS, self.rules.attempts, limit)

    def refresh(self) -> None:
        for tile in self.tiles:
            face = self.rules.faces[tile.choice]
            if face == NONE:
                tile.make_picture()
                tile.present(Look.HOLE)
            elif tile.choice in self.rules.matched:
                tile.present(Look.RIGHT, shape=face, color=face % len(COLORS))
            elif tile.choice in self.rules.turned or self.is_in(Phase.FAILURE):
                tile.present(Look.FACE, shape=face, color=face % len(COLORS))
            else:
                tile.present(Look.CARD)
