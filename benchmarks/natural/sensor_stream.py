"""Passes `size` readings through a pipeline of generators."""

from collections.abc import Iterable, Iterator


def readings(count: int) -> Iterator[int]:
    state = 7
    for _ in range(count):
        state = (state * 1103515245 + 12345) % 2147483648
        yield state % 1000


def without_spikes(values: Iterable[int], limit: int) -> Iterator[int]:
    for value in values:
        if value < limit:
            yield value


def changes(values: Iterable[int]) -> Iterator[tuple[int, int]]:
    previous = 0
    for value in values:
        yield value, value - previous
        previous = value


def run(size: int) -> list[int]:
    rises = highest = 0
    for value, change in changes(without_spikes(readings(size), 900)):
        if change > 0:
            rises += 1
            highest = max(highest, value)
    even = sum(value for value in readings(size) if value % 2 == 0)
    return [rises, highest, even]
