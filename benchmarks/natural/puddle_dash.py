"""Find the driest way across a yard full of puddles."""

import heapq

SIDE = 12


def driest(depths: list[list[int]]) -> int:
    best = [[10**9] * SIDE for _ in range(SIDE)]
    best[0][0] = 0
    heap = [(0, 0, 0)]
    while heap:
        wet, x, y = heapq.heappop(heap)
        if x == SIDE - 1 and y == SIDE - 1:
            return wet
        if wet > best[y][x]:
            continue
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= nx < SIDE and 0 <= ny < SIDE:
                total = wet + depths[ny][nx]
                if total < best[ny][nx]:
                    best[ny][nx] = total
                    heapq.heappush(heap, (total, nx, ny))
    return -1


def run(size: int) -> int:
    splashes = 0
    for day in range(size):
        depths = [[(x * 7 + y * y * 3 + x * y + day) % 9 + 1 for x in range(SIDE)] for y in range(SIDE)]
        splashes += driest(depths)
    return splashes
