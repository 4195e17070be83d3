"""A yo-yo contest judged from a stream of throws grouped into combos."""

from collections.abc import Iterable, Iterator


def throws(count: int) -> Iterator[int]:
    state = 7
    for _ in range(count):
        state = (state * 75 + 74) % 65537
        yield state % 100


def combos(spins: Iterable[int], weakest: int) -> Iterator[list[int]]:
    combo: list[int] = []
    for spin in spins:
        if spin >= weakest:
            combo.append(spin)
        elif combo:
            yield combo
            combo = []
    if combo:
        yield combo


def marks(combo: list[int]) -> Iterator[int]:
    for streak, spin in enumerate(combo, 1):
        yield spin // 10 * streak
    if len(combo) >= 5:
        yield 50


def run(size: int) -> list[int]:
    total = best = performed = 0
    for combo in combos(throws(size), 25):
        score = sum(marks(combo))
        total += score
        best = max(best, score)
        performed += 1
    return [total, best, performed]
