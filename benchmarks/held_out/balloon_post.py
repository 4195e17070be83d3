"""Plan the cheapest balloon flights between sky islands on `size` windy days."""

import heapq

ISLANDS = 48


def build_routes() -> list[list[tuple[int, int]]]:
    return [
        [((island + hop) % ISLANDS, 2 + island * hop % 9) for hop in (1, 5, 11, 29)]
        for island in range(ISLANDS)
    ]


def fuel_needed(routes: list[list[tuple[int, int]]], start: int, wind: int) -> dict[int, int]:
    best = {start: 0}
    heap = [(0, start)]
    while heap:
        fuel, island = heapq.heappop(heap)
        if fuel > best[island]:
            continue
        for target, distance in routes[island]:
            total = fuel + distance + (target + wind) % 4
            if target not in best or total < best[target]:
                best[target] = total
                heapq.heappush(heap, (total, target))
    return best


def run(size: int) -> list[int]:
    routes = build_routes()
    daily = []
    for day in range(size):
        fuel = fuel_needed(routes, day * 7 % ISLANDS, day % 5)
        daily.append(sum(fuel.values()))
    return [sum(daily), *heapq.nsmallest(3, daily), *heapq.nlargest(3, daily)]
