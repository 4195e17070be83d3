"""Hilltop beacons pass an alarm along, and the realm remembers its latest response times."""

from collections import deque

HILLS = 40


def sight_lines() -> list[list[int]]:
    return [[(hill + 1) % HILLS, (hill * 3 + 2) % HILLS, (hill + 29) % HILLS] for hill in range(HILLS)]


def raise_alarm(lines: list[list[int]], origin: int, fog: int) -> int:
    lit = [False] * HILLS
    lit[origin] = True
    queue = deque([(origin, 0)])
    delay = 0
    while queue:
        hill, hour = queue.popleft()
        delay += hour
        for other in lines[hill]:
            if not lit[other] and (hill + other + fog) % 5 != 0:
                lit[other] = True
                queue.append((other, hour + 1))
    return delay


def run(size: int) -> int:
    lines = sight_lines()
    recent: deque[int] = deque(maxlen=6)
    unrest = 0
    for night in range(size):
        recent.append(raise_alarm(lines, night * 7 % HILLS, night // 3))
        unrest += sum(recent) // len(recent) + max(recent) - recent[0]
    return unrest
