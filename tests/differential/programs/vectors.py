"""A hand-written vector with operators, and bouncing balls."""

from __future__ import annotations

from dataclasses import astuple, dataclass
from math import atan2, cos, degrees, hypot, isclose, pi, radians, sin, tau


@dataclass(frozen=True)
class Vec:
    x: float = 0
    y: float = 0

    def __add__(self, other: Vec) -> Vec:
        return Vec(self.x + other.x, self.y + other.y)

    def __sub__(self, other: Vec) -> Vec:
        return self + -other

    def __neg__(self) -> Vec:
        return Vec(-self.x, -self.y)

    def __mul__(self, k: float) -> Vec:
        return Vec(self.x * k, self.y * k)

    def __rmul__(self, k: float) -> Vec:
        return self * k

    def __truediv__(self, k: float) -> Vec:
        return Vec(self.x / k, self.y / k)

    def __matmul__(self, other: Vec) -> float:
        return self.x * other.x + self.y * other.y

    def __abs__(self) -> float:
        return hypot(self.x, self.y)

    def __bool__(self) -> bool:
        return bool(self.x or self.y)

    @staticmethod
    def polar(angle: float, length: float = 1.0) -> Vec:
        return length * Vec(cos(angle), sin(angle))


ZERO = Vec()
GRAVITY = Vec(0, -9.8)


class Ball:
    __slots__ = ("bounces", "position", "velocity")

    def __init__(self, position: Vec = ZERO, velocity: Vec | None = None) -> None:
        self.position, self.velocity = position, velocity or Vec(1, 0)
        self.bounces = 0

    def step(self, dt: float) -> None:
        self.velocity += GRAVITY * dt
        self.position += dt * self.velocity
        if self.position.y < 0 > self.velocity.y:
            self.velocity = Vec(self.velocity.x, -0.8 * self.velocity.y)
            self.bounces += 1


def main() -> list[str]:
    balls = [Ball(Vec(0, 2), Vec.polar(radians(a), 5)) for a in (30, 60)] + [Ball(velocity=ZERO)]
    for _ in range(120):
        for ball in balls:
            ball.step(1 / 60)
    centre = sum((b.position for b in balls), ZERO) / len(balls)
    return [
        *(f"{b.position} {abs(b.velocity):.3f} {b.bounces}" for b in balls),
        f"{centre} {degrees(atan2(centre.y, centre.x)):+.1f}°",
        f"{Vec(1, 2) + Vec(3, 4)} {Vec(1, 2) @ Vec(3, 4)} {2 * Vec(1, 0.5)} {Vec(1, 2) - Vec(1, 2) == ZERO}",
        f"{Vec(1, 0) == Vec(1.0, 0.0)} {len({Vec(1, 0), Vec(1.0, 0.0)})} {astuple(GRAVITY)} {isclose(tau, 2 * pi)}",
    ]
