"""Picks and lines up the animals for each day's zoo parade."""

from dataclasses import dataclass
from enum import Enum, auto


class Habitat(Enum):
    JUNGLE = auto()
    DESERT = auto()
    ARCTIC = auto()


@dataclass
class Animal:
    tag: int
    habitat: Habitat
    height: int
    energy: int


def run(size: int) -> list[int]:
    habitats = list(Habitat)
    animals = [Animal(i, habitats[i % 3], 30 + i * 37 % 101, i * 5 % 9) for i in range(42)]
    applause = 0
    naps = 0
    for _ in range(size):
        for habitat in Habitat:
            ready = [a for a in animals if a.habitat is habitat and a.energy >= 2]
            if not ready:
                continue
            leader = max(ready, key=lambda a: a.energy)
            applause += leader.tag
            for place, animal in enumerate(sorted(ready, key=lambda a: a.height)[:5], start=1):
                applause += place * animal.height
                animal.energy -= 2
        sleepiest = min(animals, key=lambda a: a.energy)
        naps += sleepiest.tag
        for animal in animals:
            animal.energy = min(animal.energy + 1, 9)
    return [applause, naps]
