"""Toddlers take turns moving the rings of a tower puzzle from peg to peg."""

from collections.abc import Iterator
from itertools import islice


def solve(rings: int, source: int, target: int, spare: int) -> Iterator[tuple[int, int]]:
    if rings == 1:
        yield source, target
        return
    yield from solve(rings - 1, source, spare, target)
    yield source, target
    yield from solve(rings - 1, spare, target, source)


def turns(players: int) -> Iterator[int]:
    while True:
        yield from range(players)


def run(size: int) -> list[int]:
    lifted = [0] * 4
    unfinished = 0
    for game in range(size):
        rings = 3 + game % 4
        pegs: list[list[int]] = [list(range(rings, 0, -1)), [], []]
        patience = 45 + game % 30
        moves = islice(solve(rings, 0, 2, 1), patience)
        for player, (source, target) in zip(turns(len(lifted)), moves):
            ring = pegs[source].pop()
            pegs[target].append(ring)
            lifted[player] += ring
        unfinished += rings - len(pegs[2])
    return lifted + [unfinished]
