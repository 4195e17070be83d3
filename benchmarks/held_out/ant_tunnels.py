"""An ant finds the shortest tunnel from the nest to each of `size` crumbs."""

Cell = tuple[int, int]

WIDTH = 20
HEIGHT = 14
NEST = (0, 0)
STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def find_trail(pebbles: set[Cell], crumb: Cell) -> list[Cell]:
    came_from: dict[Cell, Cell] = {NEST: NEST}
    frontier = [NEST]
    while frontier and crumb not in came_from:
        reached = []
        for x, y in frontier:
            for dx, dy in STEPS:
                cell = (x + dx, y + dy)
                if not (0 <= cell[0] < WIDTH and 0 <= cell[1] < HEIGHT):
                    continue
                if cell not in pebbles and cell not in came_from:
                    came_from[cell] = (x, y)
                    reached.append(cell)
        frontier = reached
    trail = []
    if crumb in came_from:
        while crumb != NEST:
            trail.append(crumb)
            crumb = came_from[crumb]
    return trail


def run(size: int) -> list[int]:
    pebbles = {(x, y) for x in range(WIDTH) for y in range(HEIGHT) if (x * 5 + y * y * 3 + x * y) % 7 == 2}
    scent: dict[Cell, int] = {}
    lengths = []
    for trip in range(size):
        trail = find_trail(pebbles, ((trip * 7 + 5) % WIDTH, (trip * 5 + 3) % HEIGHT))
        lengths.append(len(trail))
        for cell in trail:
            scent[cell] = scent.get(cell, 0) + 1
    return lengths + [len(scent), max(scent.values(), default=0)]
