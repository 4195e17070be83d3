"""Crack the whip: a chain of skaters holding hands swings behind its leader."""

import math
from dataclasses import dataclass

REACH = 1.2
GLIDE = 0.96


@dataclass(slots=True)
class Skater:
    x: float
    y: float
    old_x: float
    old_y: float

    def glide(self) -> None:
        self.x, self.old_x = self.x + (self.x - self.old_x) * GLIDE, self.x
        self.y, self.old_y = self.y + (self.y - self.old_y) * GLIDE, self.y

    def energy(self, mass: float) -> float:
        return 0.5 * mass * ((self.x - self.old_x) ** 2 + (self.y - self.old_y) ** 2)


def hold_hands(ahead: Skater, behind: Skater, grip: float) -> None:
    dx, dy = behind.x - ahead.x, behind.y - ahead.y
    gap = math.sqrt(dx**2 + dy**2)
    if gap > REACH:
        pull = grip * (gap - REACH) / gap
        behind.x -= dx * pull
        behind.y -= dy * pull


def run(size: int) -> list[int]:
    chain = [Skater(-i, 0, -i, 0) for i in range(10)]
    leader = chain[0]
    wildest = 0.0
    for tick in range(size):
        leader.x, leader.y = tick * 0.1, 2 * math.sin(tick * 0.05)
        for skater in chain[1:]:
            skater.glide()
        for ahead, behind in zip(chain, chain[1:]):
            hold_hands(ahead, behind, 1)
        wildest = max(wildest, sum(skater.energy(30) for skater in chain[-3:]))
    return [round(wildest * 100)] + [round(skater.y * 100) for skater in chain]
