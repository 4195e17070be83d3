"""Runs a firework show whose rockets burst into smaller ones on timed fuses."""

import heapq

COLOURS = 5


def run(size: int) -> list[int]:
    fuses: list[tuple[int, int, int]] = []
    sparks = [0] * COLOURS
    busiest = 0
    for tick in range(size):
        if tick % 3 == 0:
            heapq.heappush(fuses, (tick + 10 + tick * 7 % 23, 2, tick % COLOURS))
        while fuses and fuses[0][0] <= tick:
            _, stage, colour = heapq.heappop(fuses)
            sparks[colour] += 4 * (stage + 1)
            if stage == 0:
                continue
            for shard in range(2):
                delay = 3 + (tick + shard * 5) % 11
                heapq.heappush(fuses, (tick + delay, stage - 1, (colour + shard + tick) % COLOURS))
        busiest = max(busiest, len(fuses))
    # The fuses still burning count towards the result as well.
    return sparks + [busiest, len(fuses)]
