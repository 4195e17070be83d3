"""A farm drone flies outward in a spiral and sows until its seed hopper is empty."""

from collections.abc import Iterator


def spiral(x: int, y: int) -> Iterator[tuple[int, int]]:
    dx, dy = 1, 0
    length = 1
    while True:
        for _ in range(2):
            for _ in range(length):
                yield x, y
                x += dx
                y += dy
            dx, dy = -dy, dx
        length += 1


def fertile_plots(x: int, y: int, season: int) -> Iterator[tuple[int, int]]:
    for px, py in spiral(x, y):
        if (px * 3 + py * 5 + season) % 7 > 1:
            yield px, py


def sow(x: int, y: int, season: int, seeds: int) -> int:
    harvest = 0
    for px, py in fertile_plots(x, y, season):
        needed = 1 + (px + py) % 3
        if needed > seeds:
            break
        seeds -= needed
        harvest += needed * (abs(px - x) + abs(py - y))
    return harvest


def run(size: int) -> int:
    return sum(sow(20 + season % 9, 20 + season % 4, season, 100 + season % 30) for season in range(size))
