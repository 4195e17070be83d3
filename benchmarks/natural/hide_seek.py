"""The seeker fans out across the garden to find every hider within reach."""

Cell = tuple[int, int]

WIDTH = 18
HEIGHT = 14
STEPS = [(1, 0), (-1, 0), (0, 1), (0, -1)]


def plant_bushes(game: int) -> set[Cell]:
    return {(x, y) for x in range(1, WIDTH) for y in range(HEIGHT) if (x * x + 3 * y + x * y + game) % 5 == 0}


def search(start: Cell, bushes: set[Cell]) -> dict[Cell, int]:
    distance = {start: 0}
    frontier = [start]
    while frontier:
        upcoming = []
        for x, y in frontier:
            for dx, dy in STEPS:
                nx, ny = x + dx, y + dy
                if not (0 <= nx < WIDTH and 0 <= ny < HEIGHT):
                    continue
                if (nx, ny) not in bushes and (nx, ny) not in distance:
                    distance[nx, ny] = distance[x, y] + 1
                    upcoming.append((nx, ny))
        frontier = upcoming
    return distance


def run(size: int) -> list[int]:
    found = paces = 0
    for game in range(size):
        distance = search((0, game % HEIGHT), plant_bushes(game))
        for child in range(6):
            spot = ((child * 7 + game) % WIDTH, (child * 5 + game * 3) % HEIGHT)
            if spot in distance:
                found += 1
                paces += distance[spot]
    return [found, paces]
