"""Shells show under some tiles, and stay once found."""

from godot import exposed
from minigames.memory.frame import texts
from minigames.memory.frame.screen.game_view import GameView
from minigames.memory.frame.screen.look import Look
from minigames.memory.frame.session import Phase
from minigames.memory.frame.symbols import shape_named
from minigames.memory.memory.rules import PatternRules
from scripts_py.language.speech import say_count

SHELL = shape_named("shell")
PURPLE = 4


@exposed
class PatternView(GameView[PatternRules]):
    def build(self) -> None:
        self.tiles = self.add_grid(self.rules.side)

    def progress(self) -> str:
        return say_count(texts.FOUND, len(self.rules.found), self.rules.pattern_size)

    def refresh(self) -> None:
        is_revealed = self.is_in(Phase.STUDY) or self.is_in(Phase.FAILURE)
        for tile in self.tiles:
            if tile.choice in self.rules.found:
                tile.present(Look.RIGHT, shape=SHELL)
            elif is_revealed and tile.choice in self.rules.hidden:
                tile.present(Look.LIT, shape=SHELL, color=PURPLE)
            else:
                tile.present(Look.WRONG if tile.choice in self.rules.wrong else Look.PLAIN)
