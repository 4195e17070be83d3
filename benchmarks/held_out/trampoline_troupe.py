"""Acrobats bounce on a trampoline and are judged on their last few peaks."""

from dataclasses import dataclass, field

GRAVITY = 10
STIFFNESS = 900
DT = 0.02


@dataclass
class Acrobat:
    mass: float
    height: float
    speed: float = 0
    peaks: list[float] = field(default_factory=list)

    def acceleration(self, push: float) -> float:
        drag = 0.3 * self.speed**2
        force = -drag if self.speed > 0 else drag
        if self.height < 0:
            force -= STIFFNESS * self.height
            if self.speed > 0:
                force += push
        return force / self.mass - GRAVITY

    def step(self, dt: float, push: float) -> None:
        before, self.speed = self.speed, self.speed + self.acceleration(push) * dt
        self.height += self.speed * dt
        if before > 0 >= self.speed:
            self.peaks.append(self.height)
            self.peaks = self.peaks[-4:]

    def wobble(self) -> float:
        return sum((b - a) ** 2 for a, b in zip(self.peaks[:-1], self.peaks[1:], strict=True))


def run(size: int) -> int:
    troupe = [Acrobat(30 + 5 * i, 2 + i) for i in range(5)]
    marks = 0
    for routine in range(size):
        for acrobat in troupe:
            for _ in range(25):
                acrobat.step(DT, 60 + routine % 7 * 20)
            marks += int(sum(acrobat.peaks[-2:]) * 10) - int(acrobat.wobble() * 10)
        troupe = troupe[1:] + troupe[:1]
    return marks
