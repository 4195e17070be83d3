"""A fire station sends its engines to the most urgent calls for `size` minutes."""

import heapq

ENGINES = 3
BUSY_MINUTES = 40
CALLS = [("kitten in a tree", 3, 4), ("smoky toaster", 1, 3), ("flooded cellar", 2, 7), ("stuck duck", 4, 2)]


def run(size: int) -> list[int]:
    waiting: list[tuple[int, int, str, int]] = []
    back_at = [0] * ENGINES
    answered: dict[str, int] = {}
    delay = 0
    for minute in range(size):
        if minute % 60 < BUSY_MINUTES:
            trouble, urgency, duration = CALLS[(minute * 3 + minute // 7) % len(CALLS)]
            heapq.heappush(waiting, (urgency, minute, trouble, duration))
        while waiting and back_at[0] <= minute:
            _, called, trouble, duration = heapq.heappop(waiting)
            heapq.heapreplace(back_at, minute + duration)
            delay += minute - called
            answered[trouble] = answered.get(trouble, 0) + 1
    counts = [answered.get(trouble, 0) for trouble, _, _ in CALLS]
    return [delay, len(waiting), max(back_at), *counts]
