"""Fly `size` toy bicycles off a ramp through the wind and measure each jump."""

import math
from dataclasses import dataclass

GRAVITY = 9.8
DRAG = 0.02


@dataclass(frozen=True)
class Vec:
    x: float
    y: float

    def __add__(self, other: "Vec") -> "Vec":
        return Vec(self.x + other.x, self.y + other.y)

    def __mul__(self, factor: float) -> "Vec":
        return Vec(self.x * factor, self.y * factor)

    def length(self) -> float:
        return math.sqrt(self.x**2 + self.y**2)


def jump(velocity: Vec, ramp: float, wind: float, dt: float = 0.05) -> list[Vec]:
    position = Vec(0, ramp)
    path = [position]
    while position.y > 0:
        force = Vec(wind, -GRAVITY) + velocity * (-DRAG * velocity.length())
        position, velocity = position + velocity * dt, velocity + force * dt
        path.append(position)
    return path


def run(size: int) -> list[int]:
    farthest, airborne = 0.0, 0.0
    heights = []
    for n in range(size):
        path = jump(Vec(6 + n % 7, 4 + n % 5), 1 + n % 3, n % 4 - 2)
        for before, after in zip(path, path[1:]):
            airborne += math.sqrt((after.x - before.x) ** 2 + (after.y - before.y) ** 2)
        farthest = max(farthest, path[-1].x)
        heights.append(round(max(point.y for point in path[::2]) * 100))
    return [round(farthest * 100), round(airborne), *heights[-5:]]
