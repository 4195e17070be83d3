"""Scores games of skittles from a stream of throws."""

from collections.abc import Iterator
from itertools import islice

PINS = 9


def throws(seed: int) -> Iterator[int]:
    while True:
        seed = (seed * 1103515245 + 12345) % 2147483648
        yield seed // 65536


def frames(seed: int) -> Iterator[tuple[int, int]]:
    arm = throws(seed)
    while True:
        first = next(arm) % (PINS + 1)
        if first == PINS:
            yield first, 0
        else:
            yield first, next(arm) % (PINS - first + 1)


def run(size: int) -> list[int]:
    total = 0
    best = 0
    for game in range(size):
        score = 0
        bonus = False
        for first, second in islice(frames(game), 10):
            score += first + second
            if bonus:
                score += first
            bonus = first + second == PINS
        total += score
        best = max(best, score)
    return [total, best]
