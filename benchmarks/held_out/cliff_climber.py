"""A climber looks for the least tiring way from the foot of a cliff to its top."""

from heapq import heapify, heappop, heappush

WIDTH = 8
HEIGHT = 12
MOVES = [(0, 1, 2), (-1, 0, 1), (1, 0, 1), (-1, 1, 3), (1, 1, 3)]
UNREACHED = 10**9


def build_cliff(route: int) -> list[list[int]]:
    return [[1 + (x * 7 + y * 11 + x * y * 3 + route) % 9 for x in range(WIDTH)] for y in range(HEIGHT)]


def least_effort(cliff: list[list[int]]) -> int:
    best = [[UNREACHED] * WIDTH for _ in range(HEIGHT)]
    best[0] = cliff[0].copy()
    holds = [(grip, x, 0) for x, grip in enumerate(cliff[0])]
    heapify(holds)
    while holds:
        effort, x, y = heappop(holds)
        if y == HEIGHT - 1:
            return effort * WIDTH + x
        if effort > best[y][x]:
            continue
        for dx, dy, strain in MOVES:
            nx, ny = x + dx, y + dy
            if 0 <= nx < WIDTH:
                total = effort + strain * cliff[ny][nx]
                if total < best[ny][nx]:
                    best[ny][nx] = total
                    heappush(holds, (total, nx, ny))
    return -1


def run(size: int) -> int:
    return sum(least_effort(build_cliff(route)) for route in range(size))
