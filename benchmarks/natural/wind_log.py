"""Tracks recent wind readings and the strongest gust among them, to decide when to reef the sail."""

from collections import deque

WINDOW = 12


def run(size: int) -> list[int]:
    recent: deque[int] = deque(maxlen=WINDOW)
    gusts: deque[tuple[int, int]] = deque()
    reefed = peaks = 0
    for minute in range(size):
        knots = (minute * minute + minute * 3) % 31 + minute // 50 % 8
        recent.append(knots)
        while gusts and gusts[-1][1] <= knots:
            gusts.pop()
        gusts.append((minute, knots))
        if gusts[0][0] <= minute - WINDOW:
            gusts.popleft()
        peaks += gusts[0][1]
        if minute % 5 == 0 and sum(recent) > 18 * len(recent):
            reefed += 1
    return [reefed, peaks, len(gusts)]
