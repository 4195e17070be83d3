"""Snowballs are lobbed at a snowman until they hit him or land."""

import math
from dataclasses import dataclass

DT = 0.04
GRAVITY = 9.8
DRAG = 0.995


@dataclass
class Snowball:
    x: float
    y: float
    vx: float
    vy: float
    flying: bool = True


@dataclass(frozen=True)
class Snowman:
    x: float
    y: float
    radius: float

    def hit_by(self, ball: Snowball) -> bool:
        return (ball.x - self.x) ** 2 + (ball.y - self.y) ** 2 < self.radius**2


def run(size: int) -> list[int]:
    snowman = Snowman(12.0, 1.0, 1.1)
    balls: list[Snowball] = []
    hits = 0
    landed = 0.0
    for frame in range(size):
        if frame % 2 == 0:
            angle = math.radians(25 + frame % 37)
            speed = 9.0 + frame % 11 * 0.5
            balls.append(Snowball(0.0, 1.2, speed * math.cos(angle), speed * math.sin(angle)))
        for ball in balls:
            ball.vx *= DRAG
            ball.vy -= GRAVITY * DT
            ball.x += ball.vx * DT
            ball.y += ball.vy * DT
            if snowman.hit_by(ball):
                hits += 1
                ball.flying = False
            elif ball.y <= 0:
                landed += ball.x
                ball.flying = False
        balls = [ball for ball in balls if ball.flying]
    return [hits, round(landed), len(balls)]
