"""Judge `size` dinosaur shows and hand out the ribbons."""

from enum import Enum, IntEnum
from typing import NamedTuple


class Diet(Enum):
    LEAVES = "leaves"
    FISH = "fish"
    BERRIES = "berries"


class Build(IntEnum):
    TINY = 1
    STURDY = 2
    HUGE = 3


class Dinosaur(NamedTuple):
    number: int
    diet: Diet
    build: Build
    roar: int
    speed: int


def hatch(number: int) -> Dinosaur:
    diet = (Diet.LEAVES, Diet.FISH, Diet.BERRIES)[number % 3]
    return Dinosaur(number, diet, Build(number // 3 % 3 + 1), number * 37 % 101, number * 13 % 47)


def stomp(dinosaur: Dinosaur) -> int:
    return dinosaur.build * dinosaur.speed


def run(size: int) -> list[int | str]:
    ribbons = {diet: 0 for diet in Diet}
    prize_total = 0
    for show in range(size):
        herd = [hatch(show * 7 + i) for i in range(20)]
        grown = [d for d in herd if d.build >= Build.STURDY]
        grazers = list(filter(lambda d: d.diet != Diet.FISH, herd))
        loudest = max(grown, key=lambda d: d.roar)
        gentlest = min(grazers, key=stomp)
        podium = sorted(herd, key=lambda d: d.speed, reverse=True)[:3]
        for winner in [loudest, gentlest, *podium]:
            ribbons[winner.diet] += 1
            prize_total += winner.number
    favourite = max(ribbons, key=lambda diet: ribbons[diet])
    return [favourite.value, prize_total, *ribbons.values()]
