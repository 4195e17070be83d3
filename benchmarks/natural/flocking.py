"""`size` steps of birds that steer towards their neighbours."""

import math
from dataclasses import dataclass


@dataclass
class Bird:
    x: float
    y: float
    dx: float = 1
    dy: float = 0

    def distance_to(self, other: "Bird") -> float:
        return math.hypot(self.x - other.x, self.y - other.y)


def run(size: int) -> list[int]:
    birds = [Bird(i * 13 % 60, i * 29 % 40) for i in range(20)]
    meetings = 0
    for _ in range(size):
        for bird in birds:
            near = [other for other in birds if other is not bird and bird.distance_to(other) < 15.3]
            meetings += len(near)
            if near:
                bird.dx += (sum(other.x for other in near) / len(near) - bird.x) / 64
                bird.dy += (sum(other.y for other in near) / len(near) - bird.y) / 64
            bird.dx, bird.dy = max(-2, min(2, bird.dx)), max(-2, min(2, bird.dy))
        for bird in birds:
            bird.x = (bird.x + bird.dx) % 60
            bird.y = (bird.y + bird.dy) % 40
    return [meetings, int(birds[0].x)]
