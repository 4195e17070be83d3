"""Dijkstra's algorithm with `heapq`, on a road map of `size` towns."""

import heapq
from collections import defaultdict


def build_roads(towns: int) -> dict[int, list[tuple[int, int]]]:
    roads: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for town in range(towns):
        for stride in (1, 7, 31):
            other = (town * 3 + stride) % towns
            length = 1 + (town + stride) % 13
            roads[town].append((other, length))
            roads[other].append((town, length))
    return roads


def run(size: int) -> list[int]:
    roads = build_roads(size)
    best = {0: 0}
    frontier = [(0, 0)]
    while frontier:
        cost, town = heapq.heappop(frontier)
        if cost > best[town]:
            continue
        for other, length in roads[town]:
            new_cost = cost + length
            if other not in best or new_cost < best[other]:
                best[other] = new_cost
                heapq.heappush(frontier, (new_cost, other))
    return [len(best), sum(best.values()), max(best.values())]
