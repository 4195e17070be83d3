"""Airships moor at whichever mast frees up first, and the best tips are remembered."""

import heapq

MASTS = 9
TIPS_KEPT = 10


class Skyport:
    def __init__(self) -> None:
        self.masts = [(0, mast) for mast in range(MASTS)]
        self.best_tips: list[int] = []

    def moor(self, arrival: int, cargo: int) -> int:
        free_at, mast = heapq.heappop(self.masts)
        start = max(arrival, free_at)
        heapq.heappush(self.masts, (start + cargo + mast % 3, mast))
        return start - arrival

    def record_tip(self, tip: int) -> None:
        if len(self.best_tips) < TIPS_KEPT:
            heapq.heappush(self.best_tips, tip)
        elif tip > self.best_tips[0]:
            heapq.heapreplace(self.best_tips, tip)


def run(size: int) -> int:
    port = Skyport()
    clock = 0
    total = 0
    for ship in range(size):
        clock += ship * 7 % 5
        cargo = 4 + ship * 13 % 25
        wait = port.moor(clock, cargo)
        port.record_tip(cargo * (ship % 11 + 1) - wait)
        total += wait
        if ship % 50 == 49:
            total += sum(port.best_tips)
            port.best_tips.clear()
    return total + sum(port.best_tips)
