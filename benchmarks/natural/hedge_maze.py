"""Find the shortest way through a series of hedge mazes and walk it back."""

from collections import deque

Cell = tuple[int, int]
SIDE = 16
STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def plant_hedges(level: int) -> set[Cell]:
    inner_rows = range(1, SIDE - 1)
    return {(x, y) for y in inner_rows for x in range(SIDE) if (x * x + y * 7 + x * y + level) % 9 < 2}


def find_path(hedges: set[Cell], start: Cell, goal: Cell) -> list[Cell]:
    came_from = {start: start}
    frontier = deque([start])
    while frontier:
        cell = frontier.popleft()
        if cell == goal:
            path = [cell]
            while cell != start:
                cell = came_from[cell]
                path.append(cell)
            return path[::-1]
        x, y = cell
        for dx, dy in STEPS:
            nx, ny = x + dx, y + dy
            if 0 <= nx < SIDE and 0 <= ny < SIDE and (nx, ny) not in hedges and (nx, ny) not in came_from:
                came_from[(nx, ny)] = cell
                frontier.append((nx, ny))
    return []


def run(size: int) -> list[int]:
    steps = 0
    checksum = 0
    for level in range(size):
        path = find_path(plant_hedges(level), (level % SIDE, 0), (level * 5 % SIDE, SIDE - 1))
        steps += len(path)
        for i, (x, y) in enumerate(path):
            checksum += i * (x + y * SIDE)
    return [steps, checksum]
