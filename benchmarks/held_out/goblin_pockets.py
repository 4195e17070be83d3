"""Goblins wander a camp, stealing coins from each other and dropping some."""

import random

CAMP_WIDTH = 20.0
STEPS = (-1.0, 0.0, 1.0)


class Goblin:
    def __init__(self, coins: int) -> None:
        self.coins = coins
        self.position = random.uniform(0.0, CAMP_WIDTH)
        self.cunning = random.randint(1, 6)

    def wander(self) -> None:
        step = random.choice(STEPS) * random.uniform(0.5, 2.0)
        self.position = max(0.0, min(CAMP_WIDTH, self.position + step))

    def give_up(self, most: int) -> int:
        amount = random.randint(0, min(most, self.coins))
        self.coins -= amount
        return amount


def roll(dice: int) -> int:
    return sum(random.randint(1, 6) for _ in range(dice))


def run(size: int) -> int:
    goblins = [Goblin(10 + 3 * i) for i in range(12)]
    dropped = 0
    for night in range(size):
        random.choice(goblins).coins += night % 7
        random.shuffle(goblins)
        for thief in goblins:
            thief.wander()
            victim = random.choice(goblins)
            if victim is thief or abs(victim.position - thief.position) > 8.0:
                continue
            if roll(2) + thief.cunning > roll(2) + victim.cunning:
                thief.coins += victim.give_up(5)
            elif random.random() < 0.1:
                dropped += thief.give_up(2)
    return dropped + sum(goblin.coins for goblin in goblins)
