"""A lighthouse turns its coloured lenses and watches the recent waves for `size` ticks."""

from collections import deque

WINDOW = 16


class WaveGauge:
    def __init__(self) -> None:
        self.recent: deque[int] = deque(maxlen=WINDOW)
        self.crests: deque[tuple[int, int]] = deque()

    def record(self, tick: int, height: int) -> None:
        self.recent.append(height)
        while self.crests and self.crests[-1][1] <= height:
            self.crests.pop()
        self.crests.append((tick, height))
        if self.crests[0][0] <= tick - WINDOW:
            self.crests.popleft()

    def highest(self) -> int:
        return self.crests[0][1]

    def average(self) -> int:
        return sum(self.recent) // len(self.recent)


def run(size: int) -> list[int | str]:
    gauge = WaveGauge()
    lenses = deque(["white", "red", "green", "amber", "blue"])
    warnings: deque[str] = deque(maxlen=4)
    crest_total = 0
    for tick in range(size):
        gauge.record(tick, tick * tick % 53 + tick // 9 % 20)
        crest_total += gauge.highest()
        stormy = gauge.average() > 40
        lenses.rotate(-1 if stormy else 1)
        if stormy and lenses[0] == "red":
            warnings.append(f"big waves at {tick}")
    return [crest_total, *lenses, *warnings]
