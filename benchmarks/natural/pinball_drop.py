"""Drops pinballs through a field of bumpers and counts the hits."""

import math
from dataclasses import dataclass


@dataclass
class Disc:
    x: float
    y: float
    radius: float
    vx: float = 0
    vy: float = 0

    def move(self, gravity: float, dt: float) -> None:
        self.vy += gravity * dt
        self.x, self.y = self.x + self.vx * dt, self.y + self.vy * dt


def run(size: int) -> list[int]:
    bumpers = [Disc(10 + i * 9, 15 + i % 3 * 12, 4) for i in range(8)]
    hits, depth = 0, 0.0
    for shot in range(size):
        ball = Disc(8 + shot % 60, 0, 1, vx=shot % 7 - 3)
        lit = bumpers[shot % 3 :]
        for _ in range(50):
            ball.move(30, 0.05)
            for bumper in lit:
                dx, dy = ball.x - bumper.x, ball.y - bumper.y
                if dx**2 + dy**2 < (ball.radius + bumper.radius) ** 2:
                    distance = math.sqrt(dx**2 + dy**2)
                    ball.vx, ball.vy = 20 * dx / distance, 20 * dy / distance
                    hits += 1
        depth += ball.y
    return [hits, round(depth / 10)]
