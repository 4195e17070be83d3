"""Children always join the two shortest daisy chains, and keep the longest as crowns."""

from heapq import heapify, heappop, heappush, heapreplace

CROWNS = 10


def pick_chains(afternoon: int) -> list[int]:
    count = 30 + afternoon % 20
    return [1 + (afternoon * 19 + i * i * 7) % 53 for i in range(count)]


def join_all(chains: list[int]) -> tuple[int, int]:
    heapify(chains)
    effort = 0
    while len(chains) > 1:
        joined = heappop(chains) + heappop(chains)
        effort += joined
        heappush(chains, joined)
    return chains[0], effort


def run(size: int) -> list[int]:
    crowns: list[int] = []
    total_effort = 0
    for afternoon in range(size):
        length, effort = join_all(pick_chains(afternoon))
        total_effort += effort
        if len(crowns) < CROWNS:
            heappush(crowns, length)
        elif length > crowns[0]:
            heapreplace(crowns, length)
    return [total_effort] + sorted(crowns, reverse=True)
