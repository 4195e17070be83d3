"""Drills through an endless stream of rock and groups the rich samples into veins."""

from collections.abc import Iterable, Iterator
from itertools import islice


def samples(state: int) -> Iterator[int]:
    while True:
        state = state * 48271 % 2147483647
        yield state % 100


def veins(grades: Iterable[int], cutoff: int) -> Iterator[list[int]]:
    vein: list[int] = []
    for grade in grades:
        if grade >= cutoff:
            vein.append(grade)
        elif vein:
            yield vein
            vein = []
    if vein:
        yield vein


def run(size: int) -> list[int]:
    found = longest = peaks = 0
    for vein in veins(islice(samples(2024), size), 45):
        found += 1
        longest = max(longest, len(vein))
        peaks += max(vein)
    return [found, longest, peaks]
