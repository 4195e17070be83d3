"""Heats of the egg and spoon race earn points for the school's houses."""

from enum import Enum, IntEnum
from typing import NamedTuple


class House(IntEnum):
    RED = 0
    GREEN = 1
    BLUE = 2
    YELLOW = 3


class Egg(Enum):
    SAFE = "safe"
    DROPPED = "dropped"
    GLUED = "glued"


class Finish(NamedTuple):
    lane: int
    house: House
    tenths: int
    egg: Egg


PRIZES = [5, 3, 1]


def finish(heat: int, lane: int) -> Finish:
    luck = (heat * 31 + lane * lane * 7) % 19
    egg = Egg.GLUED if luck == 0 else Egg.DROPPED if luck < 5 else Egg.SAFE
    return Finish(lane, House((heat + lane) % 4), 150 + (heat * 13 + lane * 47) % 101, egg)


def run(size: int) -> list[str]:
    points = {house: 0 for house in House}
    for heat in range(size):
        results = [finish(heat, lane) for lane in range(10)]
        clean = [result for result in results if result.egg == Egg.SAFE]
        for prize, result in zip(PRIZES, sorted(clean, key=lambda r: r.tenths)):
            points[result.house] += prize
        unlucky = [result for result in results if result.egg == Egg.DROPPED]
        if unlucky:
            points[max(unlucky, key=lambda r: r.tenths).house] += 1
    champion = max(points, key=lambda house: points[house])
    return [f"{house.name} {total}" for house, total in points.items()] + [champion.name]
