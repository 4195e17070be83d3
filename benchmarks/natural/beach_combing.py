"""Sift what the tide washes up and fill `size` buckets with shells."""

from collections.abc import Iterable, Iterator
from itertools import islice

THINGS = ["shell", "seaweed", "pebble", "shell", "driftwood"]


def tide(start: int) -> Iterator[tuple[str, int]]:
    wave = start
    while True:
        wave = (wave * 75 + 74) % 65537
        yield THINGS[wave % len(THINGS)], wave % 9 + 1


def shells(finds: Iterable[tuple[str, int]]) -> Iterator[int]:
    for thing, weight in finds:
        if thing == "shell" and weight > 1:
            yield weight


def buckets(weights: Iterable[int], limit: int) -> Iterator[list[int]]:
    bucket: list[int] = []
    for weight in weights:
        if sum(bucket) + weight > limit:
            yield bucket
            bucket = []
        bucket.append(weight)
    if bucket:
        yield bucket


def run(size: int) -> list[int]:
    count = fullest = prizes = 0
    for bucket in islice(buckets(shells(tide(7)), 30), size):
        count += len(bucket)
        fullest = max(fullest, len(bucket))
        prizes += max(bucket)
    return [count, fullest, prizes]
