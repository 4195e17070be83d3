"""Pulls a train of wagons joined by sprung couplings against air drag."""

from dataclasses import dataclass

DT = 0.02


@dataclass
class Wagon:
    position: float
    mass: float
    speed: float = 0.0

    def push(self, force: float) -> None:
        self.speed += force / self.mass * DT


def run(size: int) -> list[int]:
    train = [Wagon(-10 * i, 4 + i % 3) for i in range(10)]
    strain = 0.0
    for tick in range(size):
        train[0].push(60 if tick % 400 < 300 else 10)
        for front, back in zip(train, train[1:]):
            stretch, slip = front.position - back.position - 10, front.speed - back.speed
            tension = 40 * stretch + 6 * slip
            front.push(-tension)
            back.push(tension)
            strain += stretch**2
        for wagon in train:
            wagon.push(-0.05 * wagon.speed**2)
            wagon.position += wagon.speed * DT
    energy = sum(0.5 * wagon.mass * wagon.speed**2 for wagon in train[-3:])
    return [round(train[0].position), round(strain / 10), round(energy)]
