"""`size` generations of Conway's Life on a torus."""

WIDTH = 32
HEIGHT = 24

Grid = list[list[int]]


def count_neighbours(grid: Grid, x: int, y: int) -> int:
    return sum(
        grid[(y + dy) % HEIGHT][(x + dx) % WIDTH] for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy
    )


def step(grid: Grid) -> Grid:
    new = [[0] * WIDTH for _ in range(HEIGHT)]
    for y, row in enumerate(grid):
        for x, alive in enumerate(row):
            neighbours = count_neighbours(grid, x, y)
            if neighbours == 3 or (alive and neighbours == 2):
                new[y][x] = 1
    return new


def run(size: int) -> list[int]:
    grid = [[1 if (x * 7 + y * 13 + x * y) % 5 < 2 else 0 for x in range(WIDTH)] for y in range(HEIGHT)]
    populations = []
    for _ in range(size):
        grid = step(grid)
        populations.append(sum(sum(row) for row in grid))
    return populations
