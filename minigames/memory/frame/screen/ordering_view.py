"""The base of views whose tiles carry hidden numbers."""

from typing import TypeVar

from godot import exposed
from minigames.memory.frame.ordering import OrderingRules
from minigames.memory.frame.screen.game_view import GameView
from minigames.memory.frame.screen.look import Look
from minigames.memory.frame.screen.tile import Tile
from minigames.memory.frame.session import Phase

OwnRules = TypeVar("OwnRules", bound=OrderingRules)


@exposed
class OrderingView(GameView[OwnRules]):
    def show_numbers(self, tiles: list[Tile]) -> None:
        is_revealed = self.is_in(Phase.STUDY) or self.is_in(Phase.FAILURE)
        for tile in tiles:
            number = self.rules.numbers[tile.choice]
            text = str(number) if is_revealed and number > 0 else ""
            if self.rules.is_solved(tile.choice):
                tile.present(Look.RIGHT, str(number))
            elif self.was_wrong(tile.choice):
                tile.present(Look.WRONG, text)
            else:
                tile.present(Look.LIT if text else Look.PLAIN, text)
