"""Children queue for a carousel, and rejoin the line while they have tokens."""

from collections import deque
from dataclasses import dataclass

SEATS = 6
LONGEST_LINE = 30


@dataclass
class Rider:
    joined: int
    tokens: int


def run(size: int) -> list[int]:
    line: deque[Rider] = deque()
    recent: deque[int] = deque(maxlen=8)
    rides = 0
    turned_away = 0
    signs = 0
    for minute in range(size):
        for i in range(minute * 7 % 5):
            if len(line) >= LONGEST_LINE:
                turned_away += 1
            elif (minute + i) % 9 == 0:
                line.appendleft(Rider(minute, 1))
            else:
                line.append(Rider(minute, 1 + (minute + i) % 4))
        if minute % 3 != 0:
            riding = [line.popleft() for _ in range(min(SEATS, len(line)))]
            for rider in riding:
                recent.append(minute - rider.joined)
                rides += 1
                rider.tokens -= 1
                if rider.tokens:
                    rider.joined = minute
                    line.append(rider)
        if recent:
            signs += sum(recent) // len(recent)
    return [rides, turned_away, signs]
