"""Beanbags arc through the air towards a row of buckets."""

from dataclasses import dataclass, field

DT = 0.02
GRAVITY = 9.8
DRAG = 0.03
BUCKETS = [3.0, 4.5, 6.0, 7.5]


@dataclass
class Beanbag:
    x: float
    y: float
    vx: float
    vy: float
    trail: list[tuple[float, float]] = field(default_factory=list)

    def fly(self, wind: float) -> None:
        speed = ((self.vx - wind) ** 2 + self.vy**2) ** 0.5
        self.vx, self.vy = (
            self.vx - DRAG * speed * (self.vx - wind) * DT,
            self.vy - (GRAVITY + DRAG * speed * self.vy) * DT,
        )
        self.x, self.y = self.x + self.vx * DT, self.y + self.vy * DT
        self.trail.append((self.x, self.y))

    def drops_into(self, bucket: float) -> bool:
        return any((x - bucket) ** 2 + y**2 < 0.4**2 for x, y in self.trail[-4:])


def run(size: int) -> list[int]:
    hits = [0] * len(BUCKETS)
    total = 0.0
    for throw in range(size):
        bag = Beanbag(0, 1, 3 + throw % 13 * 0.35, 3 + throw % 4)
        while bag.y > 0:
            bag.fly(throw % 3 - 1)
        total += bag.x
        for i, bucket in enumerate(BUCKETS):
            if bag.drops_into(bucket):
                hits[i] += 1
    return hits + [round(total * 10)]
