"""Finds the cheapest fares across a rail network with Dijkstra's algorithm."""

import heapq

STATIONS = 60


def cheapest(tracks: list[list[tuple[int, int]]], start: int) -> dict[int, int]:
    fares = {start: 0}
    heap = [(0, start)]
    while heap:
        fare, station = heapq.heappop(heap)
        if fare > fares[station]:
            continue
        for stop, price in tracks[station]:
            if stop not in fares or fare + price < fares[stop]:
                fares[stop] = fare + price
                heapq.heappush(heap, (fare + price, stop))
    return fares


def run(size: int) -> list[int]:
    tracks = [[((s + hop) % STATIONS, s * hop % 17 + 1) for hop in (1, 7, 23)] for s in range(STATIONS)]
    return [sum(sum(cheapest(tracks, trip % STATIONS).values()) for trip in range(size))]
