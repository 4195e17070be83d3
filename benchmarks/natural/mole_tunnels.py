"""A mole works out the least digging from one burrow to all the others, on `size` days."""

import heapq

BURROWS = 60

Tunnels = list[list[tuple[int, int]]]


def build() -> Tunnels:
    tunnels: Tunnels = [[] for _ in range(BURROWS)]
    for a in range(BURROWS):
        for hop in (1, 7, 16):
            b = (a + hop) % BURROWS
            soil = 1 + (a * hop + b * 3) % 14
            tunnels[a].append((b, soil))
            tunnels[b].append((a, soil))
    return tunnels


def least_digging(tunnels: Tunnels, home: int, mud: int) -> dict[int, int]:
    best = {home: 0}
    heap = [(0, home)]
    while heap:
        effort, burrow = heapq.heappop(heap)
        if effort > best[burrow]:
            continue
        for other, soil in tunnels[burrow]:
            total = effort + soil + mud
            if other not in best or total < best[other]:
                best[other] = total
                heapq.heappush(heap, (total, other))
    return best


def run(size: int) -> list[int]:
    tunnels = build()
    return [sum(least_digging(tunnels, day % BURROWS, day % 4).values()) for day in range(size)]
