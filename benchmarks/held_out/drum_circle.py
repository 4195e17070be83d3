"""Listen to `size` beats of two endless drum patterns and score each bar."""

from collections.abc import Iterable, Iterator
from itertools import islice


def pattern(hits: int, steps: int, volume: int) -> Iterator[int]:
    bucket = 0
    while True:
        bucket += hits
        if bucket >= steps:
            bucket -= steps
            yield volume
        else:
            yield 0


def with_echo(beats: Iterable[int]) -> Iterator[int]:
    echo = 0
    for beat in beats:
        echo = beat + echo // 2
        yield echo


def bars(beats: Iterable[int], length: int) -> Iterator[list[int]]:
    bar = []
    for beat in beats:
        bar.append(beat)
        if len(bar) == length:
            yield bar
            bar = []


def run(size: int) -> list[int]:
    mix = (low + high for low, high in zip(pattern(3, 8, 40), pattern(5, 13, 25)))
    total = loud_bars = peak = 0
    for bar in bars(islice(with_echo(mix), size), 4):
        loudness = sum(bar)
        total += loudness
        peak = max(peak, max(bar))
        if loudness > 200:
            loud_bars += 1
    return [total, loud_bars, peak]
