"""Two teams heave on a rope made of knots joined by springs."""

import math
from dataclasses import dataclass

DT = 0.01
SPACING = 0.5
STIFFNESS = 300.0


@dataclass
class Knot:
    x: float
    y: float
    vx: float = 0.0
    vy: float = 0.0

    def push(self, fx: float, fy: float) -> None:
        self.vx, self.vy = self.vx + fx * DT, self.vy + fy * DT

    def drift(self) -> None:
        self.vx, self.vy = self.vx * 0.98, self.vy * 0.98
        self.x, self.y = self.x + self.vx * DT, self.y + self.vy * DT


def tighten(rope: list[Knot]) -> None:
    for left, right in zip(rope, rope[1:]):
        dx, dy = right.x - left.x, right.y - left.y
        length = math.sqrt(dx**2 + dy**2)
        tension = STIFFNESS * (length - SPACING) / length
        left.push(tension * dx, tension * dy)
        right.push(-tension * dx, -tension * dy)


def run(size: int) -> list[int]:
    rope = [Knot(i * SPACING, 1) for i in range(12)]
    for frame in range(size):
        heave = 60 if frame // 50 % 2 else 40
        rope[0].push(-heave, 0)
        rope[-1].push(100 - heave, 0)
        tighten(rope)
        for knot in rope[1:-1]:
            knot.push(0, -2)
        rope[0].vy = rope[-1].vy = 0
        for knot in rope:
            knot.drift()
    return [round((knot.x + knot.y) * 100) for knot in rope]
