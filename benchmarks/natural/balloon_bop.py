"""Keep party balloons off the floor as they drift, slow down and bounce off the walls."""

import math
from dataclasses import dataclass

DT = 1 / 60
ROOM = 8.0


@dataclass
class Balloon:
    x: float
    y: float
    drag: float
    vx: float = 0.0
    vy: float = 0.0
    bops: int = 0

    def update(self, breeze: float) -> None:
        speed = math.hypot(self.vx, self.vy)
        self.vx += (breeze - self.drag * speed * self.vx) * DT
        self.vy += (-2.5 - self.drag * speed * self.vy) * DT
        self.x += self.vx * DT
        self.y += self.vy * DT
        if not 0.0 <= self.x <= ROOM:
            self.x = max(0.0, min(ROOM, self.x))
            self.vx *= -0.6

    def bop(self) -> None:
        angle = math.radians(60 + self.bops * 17 % 60)
        self.vx = 5.0 * math.cos(angle)
        self.vy = 5.0 * math.sin(angle)
        self.bops += 1


def run(size: int) -> list[int]:
    balloons = [Balloon(x=0.3 + i * 0.37, y=1.5 + i % 4 * 0.4, drag=0.4 + i * 0.03) for i in range(20)]
    for frame in range(size):
        breeze = 0.8 * math.sin(frame * DT)
        for balloon in balloons:
            balloon.update(breeze)
            if balloon.y < 1.0 and balloon.vy < 0.0:
                balloon.bop()
    return [
        sum(b.bops for b in balloons),
        round(sum(b.x for b in balloons) * 100),
        round(max(b.y for b in balloons) * 100),
    ]
