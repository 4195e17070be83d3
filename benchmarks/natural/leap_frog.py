"""Teams leapfrog down a field in an endless series of vaults and crouches."""

from collections.abc import Iterator
from itertools import islice


def spring(seed: int) -> Iterator[int]:
    while True:
        seed = (seed * 1103 + 12345) % 32749
        yield 2 + seed % 4


def vaults(start: int, backs: int, legs: Iterator[int]) -> Iterator[int]:
    position = start
    for _ in range(backs):
        position += next(legs)
        yield position


def relay(team: int, players: int) -> Iterator[int]:
    legs = spring(team + 1)
    start = 0
    while True:
        yield from vaults(start, players - 1, legs)
        start += next(legs)


def run(size: int) -> list[int]:
    results = []
    for team in range(4):
        furthest = puddles = 0
        for landing in islice(relay(team, 5 + team), size):
            furthest = max(furthest, landing)
            if landing % 11 == 0:
                puddles += 1
        results += [furthest, puddles]
    return results
