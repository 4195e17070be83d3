"""`size` steps of balls that fall, bounce and collide."""

import math
from dataclasses import dataclass

GRAVITY = 9.75
BOX = 100


@dataclass
class Ball:
    x: float
    y: float
    vx: float = 0
    vy: float = 0
    radius: float = 2

    @property
    def energy(self) -> float:
        return 0.5 * (self.vx**2 + self.vy**2)

    def move(self, dt: float) -> None:
        self.vy += GRAVITY * dt
        self.x, self.y = self.x + self.vx * dt, self.y + self.vy * dt
        if not 0 <= self.x <= BOX:
            self.vx = -self.vx
        if self.y > BOX:
            self.y, self.vy = BOX, -abs(self.vy) * 0.875


def distance(a: Ball, b: Ball) -> float:
    return math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2)


def run(size: int) -> list[int]:
    balls = [Ball(i * 4, i * 37 % 50, vx=i % 7 - 3) for i in range(24)]
    collisions = 0
    peak = 0.0
    for _ in range(size):
        for ball in balls:
            ball.move(0.0625)
        for i, a in enumerate(balls):
            for b in balls[i + 1 :]:
                if distance(a, b) < a.radius + b.radius:
                    a.vx, b.vx = b.vx, a.vx
                    collisions += 1
        peak = max(peak, sum(ball.energy for ball in balls))
    return [collisions, round(peak)]
