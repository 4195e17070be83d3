"""Ranks the conkers of a playground league after each week's bouts."""

from dataclasses import dataclass
from enum import IntEnum


class Rank(IntEnum):
    FRESH = 0
    SEASONED = 1
    CHAMPION = 2


@dataclass
class Conker:
    owner: str
    hardness: int
    points: int = 0
    rank: Rank = Rank.FRESH


def run(size: int) -> list[int]:
    conkers = [Conker(f"kid{i}", 10 + i * 13 % 29) for i in range(24)]
    score = 0
    promoted = 0
    for week in range(size):
        for i, conker in enumerate(conkers):
            conker.points = conker.points // 2 + (conker.hardness * (week + i)) % 17
        entered = [c for c in conkers if (c.hardness + week) % 5 != 0]
        table = sorted(entered, key=lambda c: (-c.points, c.owner))
        for conker in table[:3]:
            if conker.rank < Rank.CHAMPION:
                conker.rank = Rank(conker.rank + 1)
                promoted += 1
        table[-1].rank = Rank.FRESH
        favourite = max(entered, key=lambda c: (c.rank, c.hardness))
        softest = min(table[:8], key=lambda c: c.hardness)
        score += favourite.points + softest.hardness
    return [score, promoted, sum(1 for c in conkers if c.rank == Rank.CHAMPION)]
