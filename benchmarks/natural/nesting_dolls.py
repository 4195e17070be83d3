"""Opens nesting dolls and counts the sweets hidden inside them."""

from collections.abc import Iterator
from dataclasses import dataclass, field


@dataclass
class Doll:
    sweets: int
    inside: list["Doll"] = field(default_factory=list)


def carve(depth: int, pattern: int) -> Doll:
    doll = Doll(pattern % 11)
    if depth > 0:
        for i in range(2 + pattern % 2):
            doll.inside.append(carve(depth - 1, pattern * 3 + i))
    return doll


def unpack(doll: Doll) -> Iterator[Doll]:
    yield doll
    for inner in doll.inside:
        yield from unpack(inner)


def handfuls(doll: Doll, least: int) -> Iterator[int]:
    for opened in unpack(doll):
        if opened.sweets >= least:
            yield opened.sweets


def run(size: int) -> list[int]:
    shelf = [carve(3, pattern) for pattern in range(1, 6)]
    sweets = 0
    smallest = 0
    for turn in range(size):
        doll = shelf[turn % len(shelf)]
        sweets += sum(handfuls(doll, turn % 7))
        smallest += sum(1 for opened in unpack(doll) if not opened.inside)
    return [sweets, smallest]
