"""What the game needs of `/root/ScoreManager`, whether that is ours or the hub's."""

from typing import Protocol

from godot import Node


class Scores(Protocol):
    def save_high_score(self, game: str, score: int) -> bool: ...

    def get_high_score(self, game: str) -> int: ...

    def add_coins(self, amount: int) -> None: ...

    def get_coins(self) -> int: ...


def find_scores(node: Node) -> Scores | None:
    return node.get_node_or_null("/root/ScoreManager", Scores)
