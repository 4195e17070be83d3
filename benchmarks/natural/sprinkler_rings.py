"""Waters a lawn with sprinklers that spray ring after ring of tiles around them."""

from collections.abc import Iterator

SIDE = 24


def ring(cx: int, cy: int, radius: int) -> Iterator[tuple[int, int]]:
    for i in range(radius):
        yield cx + i, cy - radius + i
        yield cx + radius - i, cy + i
        yield cx - i, cy + radius - i
        yield cx - radius + i, cy - i


def spray(cx: int, cy: int, reach: int) -> Iterator[tuple[int, int]]:
    yield cx, cy
    for radius in range(1, reach + 1):
        yield from ring(cx, cy, radius)


def run(size: int) -> list[int]:
    water = [0] * (SIDE * SIDE)
    wasted = 0
    for n in range(size):
        for x, y in spray(n * 7 % SIDE, n * 5 % 23, 2 + n % 4):
            if 0 <= x < SIDE and 0 <= y < SIDE:
                water[y * SIDE + x] += 1
            else:
                wasted += 1
    return [wasted, max(water), min(water)]
