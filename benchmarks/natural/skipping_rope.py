"""Time a child's jumps against an endlessly turning rope and score the streaks."""

from collections.abc import Iterable, Iterator
from itertools import islice


def rope_beats() -> Iterator[int]:
    clock = 0
    period = 60
    while True:
        clock += period
        period = period - 1 if period > 35 else 60
        yield clock


def jump_errors(beats: Iterable[int]) -> Iterator[int]:
    for beat in beats:
        yield abs(beat * 37 % 101 - 50)


def streaks(errors: Iterable[int], slack: int) -> Iterator[int]:
    length = 0
    for error in errors:
        if error <= slack:
            length += 1
        elif length:
            yield length
            length = 0


def run(size: int) -> list[int]:
    jumps = longest = stars = 0
    for length in islice(streaks(jump_errors(rope_beats()), 42), size):
        jumps += length
        longest = max(longest, length)
        stars += length // 5
    return [jumps, longest, stars]
