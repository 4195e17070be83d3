"""Keeps a game's result, with `/root/ScoreManager` whether that is ours or the hub's."""

from dataclasses import dataclass
from typing import Protocol

from godot import Node
from minigames.nyuron_color.scripts.rules import GAME_KEY, Game
from scripts_py.history import History


class Scores(Protocol):
    def save_high_score(self, game: str, score: int) -> bool: ...

    def get_high_score(self, game: str) -> int: ...

    def add_coins(self, amount: int) -> None: ...

    def get_coins(self) -> int: ...


@dataclass
class Standing:
    record: int
    is_new_record: bool


def find_scores(node: Node) -> Scores | None:
    return node.get_node_or_null("/root/ScoreManager", Scores)


def keep_result(game: Game, scores: Scores | None) -> Standing:
    """A relaxed game pays its coins, but sets no record."""
    standing = Standing(0 if game.relaxed else game.score, False)
    if scores is not None:
        if not game.relaxed:
            standing.is_new_record = scores.save_high_score(GAME_KEY, game.score)
        scores.add_coins(game.coins())
        if not standing.is_new_record:
            standing.record = scores.get_high_score(GAME_KEY)
    # The score is the length that was failed; what the player held is one less.
    History().add(GAME_KEY, game.relaxed, game.score - 1)
    return standing
