"""In a game of sardines the seeker spreads out through the house to find the hider."""

Cell = tuple[int, int]

HOUSE = [
    "......#.......",
    ".####.#.#####.",
    ".#....#.....#.",
    ".#.####.###.#.",
    ".#........#...",
    ".######.#.###.",
    "......#.#.....",
    "####..#.#####.",
    "..............",
]


def route_length(floor: set[Cell], start: Cell, hider: Cell) -> int:
    came_from: dict[Cell, Cell] = {start: start}
    frontier = [start]
    while frontier and hider not in came_from:
        reached = []
        for x, y in frontier:
            for step in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                if step in floor and step not in came_from:
                    came_from[step] = (x, y)
                    reached.append(step)
        frontier = reached
    if hider not in came_from:
        return 0
    length = 0
    cell = hider
    while cell != start:
        cell = came_from[cell]
        length += 1
    return length


def run(size: int) -> int:
    spots = [(x, y) for y, row in enumerate(HOUSE) for x, tile in enumerate(row) if tile == "."]
    floor = set(spots)
    seeker = spots[0]
    walked = 0
    for game in range(size):
        hider = spots[(game * 37 + 11) % len(spots)]
        walked += route_length(floor, seeker, hider)
        seeker = hider
    return walked
