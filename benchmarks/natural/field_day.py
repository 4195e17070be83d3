"""School houses collect ribbons in the heats of field day."""

from enum import Enum, IntEnum
from typing import NamedTuple


class House(IntEnum):
    RED = 0
    BLUE = 1
    GREEN = 2
    GOLD = 3


class Outcome(Enum):
    FINISHED = "finished"
    FELL = "fell"
    FALSE_START = "false start"


class Entry(NamedTuple):
    lane: int
    house: House
    outcome: Outcome
    time: int


def race(heat: int, lane: int) -> Entry:
    luck = (heat * 73 + lane * 41 + heat * lane) % 97
    if luck < 10:
        outcome = Outcome.FELL
    elif luck < 15:
        outcome = Outcome.FALSE_START
    else:
        outcome = Outcome.FINISHED
    return Entry(lane, House((heat + lane) % 4), outcome, 900 + luck * 12 + lane)


def run(size: int) -> list[str]:
    points = dict.fromkeys(House, 0)
    for heat in range(size):
        entries = [race(heat, lane) for lane in range(12)]
        finishers = [e for e in entries if e.outcome is Outcome.FINISHED]
        for award, entry in zip((5, 3, 1), sorted(finishers, key=lambda e: e.time)):
            points[entry.house] += award
        if fallers := [e for e in entries if e.outcome is Outcome.FELL]:
            bravest = max(fallers, key=lambda e: e.time)
            points[bravest.house] += 1
    table = sorted(House, key=lambda house: points[house], reverse=True)
    return [f"{house.name} {points[house]}" for house in table]
