"""Toy bumper cars bounce off each other and the edge of a tray."""

import math
from dataclasses import dataclass

TRAY = 20
DT = 0.05


@dataclass
class Car:
    x: float
    y: float
    vx: float
    vy: float
    radius: float = 1
    bumps: int = 0

    def drive(self, dt: float) -> None:
        self.x, self.y = self.x + self.vx * dt, self.y + self.vy * dt
        if (self.x < 0 and self.vx < 0) or (self.x > TRAY and self.vx > 0):
            self.vx = -self.vx
        if (self.y < 0 and self.vy < 0) or (self.y > TRAY and self.vy > 0):
            self.vy = -self.vy

    @property
    def speed(self) -> float:
        return math.sqrt(self.vx**2 + self.vy**2)


def collide(a: Car, b: Car) -> None:
    dx, dy = b.x - a.x, b.y - a.y
    if dx**2 + dy**2 >= (a.radius + b.radius) ** 2:
        return
    if dx * (b.vx - a.vx) + dy * (b.vy - a.vy) < 0:
        a.vx, b.vx = b.vx, a.vx
        a.vy, b.vy = b.vy, a.vy
        a.bumps += 1
        b.bumps += 1


def run(size: int) -> list[int]:
    cars = [Car(2 * i, i * 7 % TRAY, 1.3 + i * 0.37, 2.9 - i * 0.71) for i in range(10)]
    for _ in range(size):
        for i, car in enumerate(cars):
            car.drive(DT)
            for other in cars[i + 1 :]:
                collide(car, other)
    return [car.bumps for car in cars] + [int(car.speed * 100) for car in cars[:3]]
