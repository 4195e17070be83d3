"""An endless counting-out rhyme picks who digs next in the treasure sandpit."""

from collections.abc import Iterator
from itertools import islice

BEATS = [16, 7, 11, 21, 9]
CHILDREN = 7


def diggers() -> Iterator[int]:
    finger = 0
    while True:
        for beats in BEATS:
            finger = (finger + beats) % CHILDREN
            yield finger


def chest(depth: int, mark: int) -> Iterator[int]:
    """Yield the coins in a chest and in all the smaller chests inside it."""
    yield mark % 9 + 1
    if depth > 0:
        for slot in range(mark % 3 + 1):
            yield from chest(depth - 1, mark * 5 + slot + 1)


def run(size: int) -> list[int]:
    pockets = [0] * CHILDREN
    for dig, child in enumerate(islice(diggers(), size)):
        for coin in chest(dig % 4, dig):
            if coin > 2:
                pockets[child] += coin
    return pockets
