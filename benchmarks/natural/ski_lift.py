"""Skiers queue for a lift, ride up and come round again for `size` ticks."""

from collections import deque
from dataclasses import dataclass

SEATS = 3
CHAIRS = 8


@dataclass
class Skier:
    number: int
    queued_at: int = 0
    rides: int = 0


def run(size: int) -> list[int]:
    skiers = [Skier(number) for number in range(50)]
    queue = deque(skiers)
    lift: deque[list[Skier]] = deque([] for _ in range(CHAIRS))
    recent_waits: deque[int] = deque(maxlen=12)
    worst = 0
    for tick in range(size):
        for skier in lift.popleft():
            skier.rides += 1
            skier.queued_at = tick
            if (skier.rides + skier.number) % 7 == 0:
                queue.appendleft(skier)
            else:
                queue.append(skier)
        chair: list[Skier] = []
        while queue and len(chair) < SEATS - tick % 2:
            skier = queue.popleft()
            recent_waits.append(tick - skier.queued_at)
            chair.append(skier)
        lift.append(chair)
        worst = max(worst, sum(recent_waits) // len(recent_waits))
    return [worst, len(queue), queue[0].number] + [skier.rides for skier in skiers[:5]]
