"""Paper planes glide across the school hall and the best throws are kept."""

from dataclasses import dataclass, field

GRAVITY = 9.8
STEP = 0.02


@dataclass
class Plane:
    lift: float
    drag: float
    x: float = 0
    y: float = 0
    vx: float = 0
    vy: float = 0
    throws: list[float] = field(default_factory=list)

    def launch(self, height: float, forward: float, upward: float) -> None:
        self.x, self.y = 0, height
        self.vx, self.vy = forward, upward

    def acceleration(self) -> tuple[float, float]:
        speed = (self.vx**2 + self.vy**2) ** 0.5
        ax = -speed * (self.drag * self.vx + self.lift * self.vy)
        ay = speed * (self.lift * self.vx - self.drag * self.vy) - GRAVITY
        return ax, ay

    def glide(self) -> None:
        while self.y > 0:
            ax, ay = self.acceleration()
            self.vx, self.vy = self.vx + ax * STEP, self.vy + ay * STEP
            self.x += self.vx * STEP
            self.y += self.vy * STEP
        self.throws = self.throws[-4:] + [self.x]


def run(size: int) -> list[int]:
    planes = [Plane(lift=0.08 + 0.02 * i, drag=0.03 + 0.004 * i) for i in range(5)]
    scores = [0] * len(planes)
    for throw in range(size):
        for i, plane in enumerate(planes):
            plane.launch(2, 6 + throw % 5, throw % 3)
            plane.glide()
            scores[i] += int(max(plane.throws) * 100)
    return scores
