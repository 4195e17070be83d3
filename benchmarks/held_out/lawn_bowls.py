"""Bowls roll over a lawn, knock into each other and come to rest near the jack."""

import math
from dataclasses import dataclass

DT = 0.125
DRAG = 0.9375


@dataclass
class Bowl:
    x: float
    y: float
    vx: float
    vy: float
    radius: float = 1

    def roll(self, dt: float) -> None:
        self.x, self.y = self.x + self.vx * dt, self.y + self.vy * dt
        self.vx *= DRAG
        self.vy *= DRAG

    def distance_to(self, x: float, y: float) -> float:
        return math.sqrt((self.x - x) ** 2 + (self.y - y) ** 2)


def knock(a: Bowl, b: Bowl) -> bool:
    dx, dy = b.x - a.x, b.y - a.y
    if dx**2 + dy**2 > (a.radius + b.radius) ** 2:
        return False
    if (b.vx - a.vx) * dx + (b.vy - a.vy) * dy >= 0:
        return False
    a.vx, b.vx = b.vx, a.vx
    a.vy, b.vy = b.vy, a.vy
    return True


def play_end(end: int) -> int:
    bowls = [Bowl(i * 3, 0, 3 - i + end % 3, 10 + (i * 2 + end) % 5) for i in range(6)]
    knocks = 0
    for _ in range(30):
        for bowl in bowls:
            bowl.roll(DT)
        for i, first in enumerate(bowls):
            for second in bowls[i + 1 :]:
                if knock(first, second):
                    knocks += 1
    return knocks * 100 + int(min(bowl.distance_to(8, 22) for bowl in bowls) * 10)


def run(size: int) -> int:
    return sum(play_end(end) for end in range(size))
