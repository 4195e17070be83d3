"""Loads a mine cart with the most valuable lumps that fit, and notes the heaviest one of each haul."""

from enum import IntEnum
from operator import attrgetter
from typing import NamedTuple


class Ore(IntEnum):
    SLAG = 0
    COAL = 1
    IRON = 2
    GOLD = 3


PRICES = {Ore.COAL: 2, Ore.IRON: 7, Ore.GOLD: 31}


class Lump(NamedTuple):
    ore: Ore
    weight: int

    @property
    def worth(self) -> int:
        return PRICES[self.ore] * self.weight


def run(size: int) -> list[int]:
    earned = heaviest = 0
    for shift in range(size):
        haul = [Lump(Ore((i + shift + i // 3) % 4), (i * 11 + shift) % 29 + 1) for i in range(16)]
        useful = filter(lambda lump: lump.ore != Ore.SLAG, haul)
        room = 70
        for lump in sorted(useful, key=attrgetter("worth", "weight"), reverse=True):
            if lump.weight <= room:
                room -= lump.weight
                earned += lump.worth
        heaviest += max(haul, key=attrgetter("weight")).ore
    return [earned, heaviest]
