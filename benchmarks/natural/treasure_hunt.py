"""Finds how many steps each buried chest lies from the start of a wooded map."""

WIDTH = 20
HEIGHT = 16
STEPS = [(1, 0), (-1, 0), (0, 1), (0, -1)]

Cell = tuple[int, int]


def distances(start: Cell, trees: set[Cell]) -> dict[Cell, int]:
    found = {start: 0}
    frontier = [start]
    while frontier:
        following: list[Cell] = []
        for x, y in frontier:
            for dx, dy in STEPS:
                nx, ny = x + dx, y + dy
                if not (0 <= nx < WIDTH and 0 <= ny < HEIGHT):
                    continue
                if (nx, ny) not in trees and (nx, ny) not in found:
                    found[(nx, ny)] = found[(x, y)] + 1
                    following.append((nx, ny))
        frontier = following
    return found


def run(size: int) -> list[int]:
    walked = 0
    lost = 0
    for level in range(size):
        trees = {(x, y) for x in range(WIDTH) for y in range(HEIGHT) if (x * 7 + y * y + level) % 6 == 0}
        found = distances((WIDTH // 2, HEIGHT // 2), trees)
        for i in range(10):
            chest = ((i * 7 + level) % WIDTH, (i * 5) % HEIGHT)
            if chest in found:
                walked += found[chest]
            else:
                lost += 1
    return [walked, lost]
