"""Rubber rings drift and bump in a swimming pool for `size` frames."""

from dataclasses import dataclass

LENGTH = 25
WIDTH = 12


@dataclass
class Ring:
    x: float
    y: float
    vx: float
    vy: float
    radius: float = 1

    def drift(self, dt: float) -> None:
        self.x, self.y = self.x + self.vx * dt, self.y + self.vy * dt
        if self.x < self.radius:
            self.vx = abs(self.vx)
        elif self.x > LENGTH - self.radius:
            self.vx = -abs(self.vx)
        if self.y < self.radius:
            self.vy = abs(self.vy)
        elif self.y > WIDTH - self.radius:
            self.vy = -abs(self.vy)


def bump(a: Ring, b: Ring) -> bool:
    dx, dy = b.x - a.x, b.y - a.y
    if dx**2 + dy**2 > (a.radius + b.radius) ** 2:
        return False
    if (b.vx - a.vx) * dx + (b.vy - a.vy) * dy >= 0:
        return False
    a.vx, b.vx = b.vx, a.vx
    a.vy, b.vy = b.vy, a.vy
    return True


def run(size: int) -> list[int]:
    rings = [Ring(2 + i * 2, 2 + i * 3 % 8, i % 3 - 1.25, 2 - i % 5) for i in range(10)]
    rings.append(Ring(12, 6, 1, -1, radius=1.5))
    bumps = 0
    for _ in range(size):
        for ring in rings:
            ring.drift(1 / 16)
        for i, ring in enumerate(rings):
            for other in rings[i + 1 :]:
                if bump(ring, other):
                    bumps += 1
    return [bumps] + [round(ring.x * 1024) for ring in rings]
