"""Blow bubbles that burst on a timer, the big ones splitting in two."""

import heapq
from dataclasses import dataclass, field


@dataclass(order=True)
class Bubble:
    bursts_at: int
    serial: int
    radius: int = field(compare=False)


class Sky:
    def __init__(self) -> None:
        self.bubbles: list[Bubble] = []
        self.blown = 0

    def blow(self, now: int, radius: int) -> None:
        self.blown += 1
        lifetime = 5 + (self.blown * 37 + radius) % 40
        heapq.heappush(self.bubbles, Bubble(now + lifetime, self.blown, radius))


def run(size: int) -> list[int]:
    sky = Sky()
    checksum = 0
    for now in range(size):
        sky.blow(now, 1 + now * 5 % 9)
        while sky.bubbles and sky.bubbles[0].bursts_at <= now:
            bubble = heapq.heappop(sky.bubbles)
            checksum = (checksum * 31 + bubble.serial) % 1_000_003
            if bubble.radius > 6:
                sky.blow(now, bubble.radius // 2)
                sky.blow(now, bubble.radius // 3)
    return [sky.blown, len(sky.bubbles), checksum]
