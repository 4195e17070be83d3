"""After each of `size` showers, map the playground's puddles and measure the biggest."""

from collections.abc import Iterable

Tile = tuple[int, int]

SIDE = 16


def neighbours(tile: Tile) -> list[Tile]:
    x, y = tile
    return [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]


def flood(start: Tile, wet: set[Tile]) -> set[Tile]:
    puddle = {start}
    stack = [start]
    while stack:
        for tile in neighbours(stack.pop()):
            if tile in wet and tile not in puddle:
                puddle.add(tile)
                stack.append(tile)
    return puddle


def shoreline(puddle: Iterable[Tile], wet: set[Tile]) -> int:
    return sum(1 for tile in puddle for other in neighbours(tile) if other not in wet)


def run(size: int) -> list[int]:
    heights = {(x, y): (x * x + 3 * y * y + x * y) // 5 % 10 for x in range(SIDE) for y in range(SIDE)}
    results = []
    for shower in range(size):
        level = 3 + shower % 5
        wet = {tile for tile, height in heights.items() if height < level}
        unmapped = set(wet)
        puddles = []
        while unmapped:
            puddle = flood(unmapped.pop(), wet)
            unmapped -= puddle
            puddles.append((len(puddle), shoreline(puddle, wet)))
        area, shore = max(puddles)
        results += [len(puddles), area, shore]
    return results
