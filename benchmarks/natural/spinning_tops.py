"""Spinning tops circle in a shallow dish and swap speeds when they knock together."""

from dataclasses import dataclass

STEP = 1 / 30
SLOPE = 1.5


@dataclass(slots=True)
class Top:
    x: float
    y: float
    vx: float
    vy: float
    radius: float
    knocks: int = 0

    @property
    def energy(self) -> float:
        return 0.5 * (self.vx**2 + self.vy**2)

    def glide(self, dt: float) -> None:
        self.vx -= SLOPE * self.x * dt
        self.vy -= SLOPE * self.y * dt
        self.x += self.vx * dt
        self.y += self.vy * dt


def knock(a: Top, b: Top) -> None:
    dx, dy = b.x - a.x, b.y - a.y
    if dx**2 + dy**2 >= (a.radius + b.radius) ** 2:
        return
    if (b.vx - a.vx) * dx + (b.vy - a.vy) * dy < 0:
        a.vx, b.vx = b.vx, a.vx
        a.vy, b.vy = b.vy, a.vy
        a.knocks += 1
        b.knocks += 1


def run(size: int) -> list[int]:
    tops = [Top(i * 3 - 10, i * 5 % 7 - 3, i % 3 - 1, 4 - i, 1) for i in range(8)]
    for _ in range(size):
        for top in tops:
            top.glide(STEP)
        for i, top in enumerate(tops):
            for other in tops[i + 1 :]:
                knock(top, other)
    return [top.knocks for top in tops] + [int(sum(top.energy for top in tops))]
