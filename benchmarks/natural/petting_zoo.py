"""Animals wander about a pen and nibble carrots for `size` ticks; no carrot may go missing."""

import random

PEN = 12
STEPS = [(1, 0), (-1, 0), (0, 1), (0, -1)]


class Animal:
    def __init__(self) -> None:
        self.x = random.randrange(PEN)
        self.y = random.randrange(PEN)
        self.laziness = random.uniform(0.1, 0.4)
        self.eaten = 0

    def wander(self) -> None:
        if random.random() < self.laziness:
            return
        dx, dy = random.choice(STEPS)
        self.x = max(0, min(PEN - 1, self.x + dx))
        self.y = max(0, min(PEN - 1, self.y + dy))


def run(size: int) -> list[int]:
    animals = [Animal() for _ in range(16)]
    carrots = [[0] * PEN for _ in range(PEN)]
    for _ in range(size):
        for _ in range(3):
            carrots[random.randrange(PEN)][random.randrange(PEN)] += 1
        for animal in animals:
            animal.wander()
            bite = min(random.randint(1, 3), carrots[animal.y][animal.x])
            carrots[animal.y][animal.x] -= bite
            animal.eaten += bite
    accounted = sum(a.eaten for a in animals) + sum(map(sum, carrots))
    inside = sum(1 for a in animals if 0 <= a.x < PEN and 0 <= a.y < PEN)
    return [accounted, inside]
