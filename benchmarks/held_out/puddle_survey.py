"""Ducklings survey the puddles in the playground after each of `size` rain showers."""

WIDTH = 28
HEIGHT = 20
RAINDROPS = 320
DIRECTIONS = [(1, 0), (-1, 0), (0, 1), (0, -1)]

Cell = tuple[int, int]


def rain(seed: int) -> dict[Cell, int]:
    depths: dict[Cell, int] = {}
    for _ in range(RAINDROPS):
        seed = seed * 48271 % 2147483647
        cell = (seed % WIDTH, seed // WIDTH % HEIGHT)
        depths[cell] = depths.get(cell, 0) + 1
    return depths


def explore(start: Cell, depths: dict[Cell, int], seen: set[Cell]) -> tuple[int, int]:
    """Return how much water the puddle holds and how many dry cells touch it."""
    water = 0
    shore: set[Cell] = set()
    stack = [start]
    seen.add(start)
    while stack:
        x, y = stack.pop()
        water += depths[x, y]
        for dx, dy in DIRECTIONS:
            neighbour = (x + dx, y + dy)
            if neighbour not in depths:
                shore.add(neighbour)
            elif neighbour not in seen:
                seen.add(neighbour)
                stack.append(neighbour)
    return water, len(shore)


def run(size: int) -> list[int]:
    report: list[int] = []
    for shower in range(size):
        depths = rain(2024 + shower * 97)
        seen: set[Cell] = set()
        puddles = biggest = total_shore = 0
        for cell in depths:
            if cell in seen:
                continue
            water, shore = explore(cell, depths, seen)
            puddles += 1
            biggest = max(biggest, water)
            total_shore += shore
        report.extend([puddles, biggest, total_shore])
    return report
