"""Flick a shooter into a ring of marbles and count the clicks and the marbles knocked out."""

import math
from dataclasses import dataclass
from itertools import combinations

DIAMETER = 1.0
FRICTION = 0.96
DT = 0.05


@dataclass
class Marble:
    x: float
    y: float
    vx: float = 0.0
    vy: float = 0.0


def collide(a: Marble, b: Marble) -> bool:
    dx, dy = b.x - a.x, b.y - a.y
    distance = math.sqrt(dx * dx + dy * dy)
    if distance >= DIAMETER or distance == 0.0:
        return False
    nx, ny = dx / distance, dy / distance
    closing = (a.vx - b.vx) * nx + (a.vy - b.vy) * ny
    if closing <= 0.0:
        return False
    a.vx -= closing * nx
    a.vy -= closing * ny
    b.vx += closing * nx
    b.vy += closing * ny
    return True


def run(size: int) -> list[int]:
    clicks = knocked_out = 0
    spread = 0.0
    for shot in range(size):
        marbles = [Marble(i % 3 * 1.25 - 1.25, i // 3 * 1.25) for i in range(6)]
        marbles.append(Marble(0.0, -4.0, (shot % 11 - 5) * 0.7, 11.0 + shot % 4))
        for _ in range(40):
            for marble in marbles:
                marble.x += marble.vx * DT
                marble.y += marble.vy * DT
                marble.vx *= FRICTION
                marble.vy *= FRICTION
            for a, b in combinations(marbles, 2):
                if collide(a, b):
                    clicks += 1
        knocked_out += sum(1 for m in marbles if m.x**2 + m.y**2 > 9.0)
        spread += sum(abs(m.x) for m in marbles)
    return [clicks, knocked_out, round(spread * 10)]
