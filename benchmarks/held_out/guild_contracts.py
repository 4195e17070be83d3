"""An adventurer picks the best contracts that their rank allows from a guild board."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto


class Rank(IntEnum):
    COPPER = 0
    SILVER = 1
    GOLD = 2


class Job(Enum):
    HUNT = auto()
    ESCORT = auto()
    GATHER = auto()
    RESCUE = auto()


@dataclass(frozen=True)
class Contract:
    number: int
    job: Job
    rank: Rank
    reward: int
    days: int


def post_board(week: int) -> list[Contract]:
    jobs = list(Job)
    return [
        Contract(i, jobs[(i + week) % 4], Rank(i % 3), 20 + (i * 37 + week * 11) % 90, 1 + (i * 3 + week) % 7)
        for i in range(18)
    ]


def plan_week(board: list[Contract], rank: Rank, disliked: Job) -> int:
    allowed = [c for c in board if c.rank <= rank and c.job is not disliked]
    best = sorted(allowed, key=lambda c: (-c.reward, c.days, c.number))[:3]
    quickest = min(allowed, key=lambda c: c.days)
    rescues = [c for c in allowed if c.job is Job.RESCUE]
    fame = max(rescues, key=lambda c: c.reward / c.days).number if rescues else 0
    return sum(c.reward * c.days for c in best) + quickest.number + fame


def run(size: int) -> int:
    total = 0
    for week in range(size):
        board = post_board(week)
        for rank in Rank:
            total += plan_week(board, rank, Job.ESCORT if week % 2 else Job.GATHER)
    return total
