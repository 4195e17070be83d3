"""Breadth-first search through a maze of about `size` cells, with tuples in sets and dicts."""

import math
from collections import deque

Cell = tuple[int, int]
DIRECTIONS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def neighbours(cell: Cell, side: int, walls: set[Cell]) -> list[Cell]:
    x, y = cell
    result = []
    for dx, dy in DIRECTIONS:
        nx, ny = x + dx, y + dy
        if 0 <= nx < side and 0 <= ny < side and (nx, ny) not in walls:
            result.append((nx, ny))
    return result


def run(size: int) -> list[int]:
    side = int(math.sqrt(size))
    walls = {(x, y) for x in range(side) for y in range(side) if x % 4 == 2 and (x + y) % 7 != 0}
    start = (0, 0)
    came_from: dict[Cell, Cell] = {}
    distance = {start: 0}
    queue = deque([start])
    last = start
    while queue:
        last = queue.popleft()
        for cell in neighbours(last, side, walls):
            if cell not in distance:
                distance[cell] = distance[last] + 1
                came_from[cell] = last
                queue.append(cell)
    path = [last]
    while path[-1] != start:
        path.append(came_from[path[-1]])
    return [len(distance), sum(distance.values()), len(path)]
