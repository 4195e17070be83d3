"""Score a sports day of sack races by house."""

from dataclasses import dataclass
from enum import Enum

POINTS = [8, 5, 3, 1]


class House(Enum):
    RED = 0
    BLUE = 1
    GREEN = 2


class Outcome(Enum):
    FINISHED = "finished"
    FELL = "fell"


@dataclass
class Racer:
    bib: int
    house: House
    time: int = 0
    medals: int = 0
    outcome: Outcome = Outcome.FINISHED


def run(size: int) -> list[int]:
    racers = [Racer(bib, House(bib % 3)) for bib in range(14)]
    scores = {house: 0 for house in House}
    cheers = 0
    for heat in range(size):
        for racer in racers:
            luck = (heat * 31 + racer.bib * racer.bib * 17 + heat * racer.bib) % 97
            racer.time = (200 + luck) * 20 + racer.bib
            racer.outcome = Outcome.FELL if luck % 7 == 0 else Outcome.FINISHED
        finishers = [r for r in racers if r.outcome == Outcome.FINISHED]
        if not finishers:
            continue
        for racer, points in zip(sorted(finishers, key=lambda r: r.time), POINTS):
            scores[racer.house] += points
            racer.medals += 1
        underdog = min(finishers, key=lambda r: (r.medals, r.time))
        leader = max(scores, key=lambda house: scores[house])
        cheers += underdog.bib + leader.value
    return [scores[house] for house in House] + [cheers]
