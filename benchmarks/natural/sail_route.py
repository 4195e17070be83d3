"""Finds the shortest way between the reefs from one corner of a chart to the other."""

Cell = tuple[int, int]
SIDE = 16


def find_route(start: Cell, goal: Cell, reefs: set[Cell]) -> list[Cell]:
    came_from = {start: start}
    frontier = [start]
    while frontier and goal not in came_from:
        reached = []
        for x, y in frontier:
            for nx, ny in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
                if not (0 <= nx < SIDE and 0 <= ny < SIDE):
                    continue
                if (nx, ny) not in reefs and (nx, ny) not in came_from:
                    came_from[nx, ny] = (x, y)
                    reached.append((nx, ny))
        frontier = reached
    if goal not in came_from:
        return []
    route = [goal]
    while route[-1] != start:
        route.append(came_from[route[-1]])
    return route[::-1]


def run(size: int) -> list[int]:
    legs = easting = 0
    for chart in range(size):
        reefs = {((i * 7 + chart) % SIDE, (i * i + chart * 3) % 13 + 1) for i in range(50)}
        route = find_route((0, 0), (SIDE - 1, SIDE - 1), reefs)
        legs += len(route)
        easting += sum(x for x, _ in route)
    return [legs, easting]
