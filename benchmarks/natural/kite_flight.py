"""Kites tug on springy strings in a gusting breeze."""

import math
from dataclasses import dataclass

DT = 1 / 60
GRAVITY = 4.0
STIFFNESS = 12.0


@dataclass
class Kite:
    x: float
    y: float
    length: float
    vx: float = 0.0
    vy: float = 0.0

    def update(self, breeze: float) -> None:
        ax = (breeze - self.vx) * 0.9
        ay = abs(breeze - self.vx) * 1.1 - GRAVITY - self.vy * 0.8
        distance = math.hypot(self.x, self.y)
        if distance > self.length:
            pull = STIFFNESS * (distance - self.length) / distance
            ax -= pull * self.x
            ay -= pull * self.y
        self.vx += ax * DT
        self.vy += ay * DT
        self.x += self.vx * DT
        self.y = max(0.0, self.y + self.vy * DT)


def run(size: int) -> list[int]:
    kites = [Kite(2.0 + i, 1.0 + i * 0.5, 15.0 + i * 2) for i in range(16)]
    for frame in range(size):
        breeze = 8.0 + 3.0 * math.sin(frame * DT)
        for kite in kites:
            kite.update(breeze)
    return [round(kite.y * 100) for kite in kites]
