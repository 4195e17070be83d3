"""Runners creep up on a caller whose red and green lights come from a generator."""

from collections.abc import Iterable, Iterator

FIELD = 60


def lights(spells: int) -> Iterator[bool]:
    for spell in range(spells):
        for _ in range(2 + spell * 7 % 5):
            yield True
        for _ in range(1 + spell % 3):
            yield False


def positions(signals: Iterable[bool], pace: int, clumsiness: int) -> Iterator[int]:
    position = 0
    was_green = False
    for tick, green in enumerate(signals):
        if green:
            position += pace
        elif was_green and tick % clumsiness == 0:
            position = 0
        was_green = green
        yield position
        if position >= FIELD:
            position = 0


def run(size: int) -> list[int]:
    tags = []
    for pace, clumsiness in [(1, 29), (2, 13), (3, 7), (4, 5)]:
        track = positions(lights(size), pace, clumsiness)
        tags.append(sum(1 for position in track if position >= FIELD))
    return tags
