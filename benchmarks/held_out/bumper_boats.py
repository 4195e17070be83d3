"""Bumper boats drift and bounce around a round pond for `size` frames."""

from dataclasses import dataclass

POND = 30


@dataclass
class Boat:
    x: float
    y: float
    vx: float
    vy: float
    radius: float = 2

    def drift(self, dt: float) -> None:
        self.x, self.y = self.x + self.vx * dt, self.y + self.vy * dt
        outside = self.x**2 + self.y**2 > (POND - self.radius) ** 2
        if outside and self.x * self.vx + self.y * self.vy > 0:
            self.vx, self.vy = -self.vy, self.vx


def bump(a: Boat, b: Boat) -> bool:
    dx, dy = b.x - a.x, b.y - a.y
    if dx**2 + dy**2 > (a.radius + b.radius) ** 2:
        return False
    if dx * (b.vx - a.vx) + dy * (b.vy - a.vy) >= 0:
        return False
    a.vx, b.vx = b.vx, a.vx
    a.vy, b.vy = b.vy, a.vy
    return True


def run(size: int) -> list[int]:
    boats = [Boat(i * 5 - 20, i * 7 % 20 - 10, i % 3 * 4 - 3, 5 - i) for i in range(9)]
    bumps = 0
    for _ in range(size):
        for boat in boats:
            boat.drift(0.125)
        for i, boat in enumerate(boats):
            for other in boats[i + 1 :]:
                if bump(boat, other):
                    bumps += 1
    energy = sum(boat.vx**2 + boat.vy**2 for boat in boats) / 2
    return [bumps, round(energy * 10)] + [round(boat.x * 8) for boat in boats]
