"""Finds the quickest sledge runs between the huts of a snowy village."""

import heapq

HUTS = 60
UNREACHED = 1_000_000


def quickest(tracks: list[list[tuple[int, int]]], start: int) -> list[int]:
    best = [UNREACHED] * len(tracks)
    best[start] = 0
    heap = [(0, start)]
    while heap:
        time, hut = heapq.heappop(heap)
        if time > best[hut]:
            continue
        for target, cost in tracks[hut]:
            arrival = time + cost
            if arrival < best[target]:
                best[target] = arrival
                heapq.heappush(heap, (arrival, target))
    return best


def run(size: int) -> list[int]:
    tracks = [
        [((hut * k + k * k) % HUTS, 1 + (hut * 7 + k * 5) % 13) for k in (1, 2, 7, 11)] for hut in range(HUTS)
    ]
    total = 0
    longest = 0
    for trip in range(size):
        times = quickest(tracks, trip % HUTS)
        total += sum(times)
        longest = max(longest, max(times))
    return [total, longest]
