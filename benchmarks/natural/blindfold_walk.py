"""Friends talk a blindfolded child across a lawn strewn with buckets."""

from collections import deque

Point = tuple[int, int]

WIDTH = 16
HEIGHT = 12
STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def scatter_buckets(game: int) -> set[Point]:
    return {
        (x, y)
        for x in range(1, WIDTH - 1)
        for y in range(HEIGHT)
        if (x * x * 3 + y * 7 + x * y + game) % 11 < 2
    }


def find_route(start: Point, goal: Point, buckets: set[Point]) -> list[Point]:
    came_from = {start: start}
    frontier = deque([start])
    while frontier:
        current = frontier.popleft()
        if current == goal:
            route = []
            while current != start:
                route.append(current)
                current = came_from[current]
            return route[::-1]
        x, y = current
        for dx, dy in STEPS:
            nx, ny = x + dx, y + dy
            if not (0 <= nx < WIDTH and 0 <= ny < HEIGHT):
                continue
            if (nx, ny) not in buckets and (nx, ny) not in came_from:
                came_from[nx, ny] = current
                frontier.append((nx, ny))
    return []


def run(size: int) -> list[int]:
    steps = along_fence = 0
    for game in range(size):
        start = (0, game % HEIGHT)
        goal = (WIDTH - 1, game * 5 % HEIGHT)
        route = find_route(start, goal, scatter_buckets(game))
        steps += len(route)
        along_fence += sum(1 for _, y in route if y in (0, HEIGHT - 1))
    return [steps, along_fence]
