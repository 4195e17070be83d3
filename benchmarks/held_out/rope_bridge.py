"""A rope bridge sags and sways for `size` frames while a goat trots across it."""

import math
from dataclasses import dataclass

PLANKS = 14
GRAVITY = 10
DT = 1 / 30


@dataclass
class Plank:
    x: float
    y: float
    vx: float = 0
    vy: float = 0

    def push(self, fx: float, fy: float) -> None:
        self.vx += fx * DT
        self.vy += fy * DT


def pull(a: Plank, b: Plank, rest: float, stiffness: float) -> float:
    dx, dy = b.x - a.x, b.y - a.y
    length = math.sqrt(dx**2 + dy**2)
    tension = max(0, length - rest) * stiffness
    fx, fy = tension * dx / length, tension * dy / length
    a.push(fx, fy)
    b.push(-fx, -fy)
    return tension


def run(size: int) -> list[int]:
    planks = [Plank(i * 2, 0) for i in range(PLANKS)]
    strain = 0.0
    lowest = 0.0
    for frame in range(size):
        for a, b in zip(planks, planks[1:]):
            strain = max(strain, pull(a, b, 2, 120))
        planks[1 + frame // 20 % (PLANKS - 2)].push(0, 25)
        for plank in planks[1:-1]:
            plank.push(0, GRAVITY)
            plank.vx, plank.vy = plank.vx * 0.96, plank.vy * 0.96
            plank.x += plank.vx * DT
            plank.y += plank.vy * DT
            lowest = max(lowest, plank.y)
    return [round(strain), round(lowest * 100)] + [round(plank.y * 100) for plank in planks[1:-1]]
