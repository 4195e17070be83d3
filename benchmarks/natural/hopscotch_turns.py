"""Hop out and back along a hopscotch course, skipping the square with the stone."""

from collections.abc import Iterator

SQUARES = 10
DOUBLES = (4, 5, 7, 8)


def throws(count: int) -> Iterator[int]:
    state = 11
    for _ in range(count):
        state = (state * 75 + 74) % 65537
        if state % 8 != 0:
            yield state % SQUARES + 1


def leg(start: int, stop: int, step: int, stone: int) -> Iterator[int]:
    for square in range(start, stop, step):
        if square != stone:
            yield square


def course(stone: int) -> Iterator[int]:
    yield from leg(1, SQUARES + 1, 1, stone)
    yield from leg(SQUARES - 1, 0, -1, stone)


def run(size: int) -> list[int]:
    score = wobbles = hops = 0
    for stone in throws(size):
        for square in course(stone):
            hops += 1
            if square not in DOUBLES and hops % 41 == 0:
                wobbles += 1
                break
            score += square
    return [score, wobbles, hops]
