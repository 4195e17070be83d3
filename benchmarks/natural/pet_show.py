"""Judges pet shows: a podium for each species and a prize for the oldest entrant."""

from dataclasses import dataclass
from enum import Enum, auto


class Species(Enum):
    CAT = auto()
    DOG = auto()
    RABBIT = auto()


@dataclass
class Entrant:
    number: int
    species: Species
    age: int
    score: int = 0


def run(size: int) -> list[int]:
    kinds = list(Species)
    entrants = [Entrant(n, kinds[n % 3], n * 5 % 13) for n in range(30)]
    podium = veterans = 0
    for show in range(size):
        for entrant in entrants:
            entrant.score = (entrant.number * 37 + show * (entrant.age + 3)) % 50
        for species in Species:
            ring = [e for e in entrants if e.species is species and e.score >= 10]
            if not ring:
                continue
            ranked = sorted(ring, key=lambda e: (-e.score, e.number))
            podium += sum(place * e.number for place, e in enumerate(ranked[:3], start=1))
            veterans += max(ring, key=lambda e: e.age).number * species.value
    return [podium, veterans]
