"""A rat finds the shortest way through a sewer to the nearest open grate."""

Cell = tuple[int, int]

WIDTH = 16
HEIGHT = 12
DIRECTIONS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def build_walls(level: int) -> set[Cell]:
    return {
        (x, y) for x in range(WIDTH) for y in range(HEIGHT) if (x * 7 + y * y * 3 + x * y + level) % 11 < 2
    }


def find_path(start: Cell, grates: set[Cell], walls: set[Cell]) -> list[Cell]:
    came_from = {start: start}
    frontier = [start]
    while frontier:
        following: list[Cell] = []
        for cell in frontier:
            if cell in grates:
                path = [cell]
                while path[-1] != start:
                    path.append(came_from[path[-1]])
                return path[::-1]
            x, y = cell
            for dx, dy in DIRECTIONS:
                step = (x + dx, y + dy)
                if not (0 <= step[0] < WIDTH and 0 <= step[1] < HEIGHT):
                    continue
                if step not in walls and step not in came_from:
                    came_from[step] = cell
                    following.append(step)
        frontier = following
    return []


def run(size: int) -> int:
    total = 0
    for level in range(size):
        grates = {(WIDTH - 1, level % HEIGHT), (WIDTH - 3, HEIGHT - 1)}
        path = find_path((0, level * 5 % HEIGHT), grates, build_walls(level))
        total += len(path) * 100 + sum(x + 2 * y for x, y in path)
    return total
