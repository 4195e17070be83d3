"""Find a camel's shortest way to the oasis across `size` rocky deserts."""

WIDTH = 20
HEIGHT = 14

Cell = tuple[int, int]


def neighbours(cell: Cell) -> list[Cell]:
    x, y = cell
    around = [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]
    return [(nx, ny) for nx, ny in around if 0 <= nx < WIDTH and 0 <= ny < HEIGHT]


def find_trail(start: Cell, oasis: Cell, rocks: set[Cell]) -> list[Cell]:
    came_from = {start: start}
    frontier = [start]
    while frontier and oasis not in came_from:
        upcoming = []
        for cell in frontier:
            for step in neighbours(cell):
                if step not in rocks and step not in came_from:
                    came_from[step] = cell
                    upcoming.append(step)
        frontier = upcoming
    if oasis not in came_from:
        return []
    trail = [oasis]
    while trail[-1] != start:
        trail.append(came_from[trail[-1]])
    return trail[::-1]


def run(size: int) -> list[int]:
    results = []
    for day in range(size):
        rocks = {
            (x, y)
            for x in range(1, WIDTH - 1)
            for y in range(HEIGHT)
            if (x * x + y * 7 + x * y + day) % 11 < 2
        }
        trail = find_trail((0, day % HEIGHT), (WIDTH - 1, day * 5 % HEIGHT), rocks)
        results.append(sum(i * (x + y) for i, (x, y) in enumerate(trail)))
    return results
