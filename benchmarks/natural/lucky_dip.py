"""Children dig prizes out of a bran tub, and no coin or prize goes missing."""

import random

PRIZES = ("yo-yo", "whistle", "marble", "sticker", "balloon")


class Child:
    def __init__(self, coins: int) -> None:
        self.coins = coins
        self.prizes: list[str] = []


class Tub:
    def __init__(self) -> None:
        self.takings = 0
        self.parcels = [random.choice(PRIZES) for _ in range(20)]

    def dip(self, child: Child) -> None:
        price = random.randint(1, 3)
        if random.random() < 0.1:
            price = 0
        child.coins -= price
        self.takings += price
        child.prizes.append(self.parcels.pop())
        self.parcels.append(random.choice(PRIZES))

    def stir(self) -> None:
        random.shuffle(self.parcels)


def run(size: int) -> list[int]:
    tub = Tub()
    children = [Child(3 * size) for _ in range(8)]
    for turn in range(size):
        if turn % 10 == 0:
            tub.stir()
        tub.dip(random.choice(children))
    coins = tub.takings + sum(child.coins for child in children)
    won = sum(child.prizes.count(prize) for child in children for prize in PRIZES)
    return [coins, won, len(tub.parcels)]
