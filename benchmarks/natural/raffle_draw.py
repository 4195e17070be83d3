"""Children buy raffle tickets, and prizes are drawn from the shuffled drum."""

import random
from dataclasses import dataclass, field

PRIZES = ["kite", "yo-yo", "whistle", "crayons", "jigsaw"]


@dataclass
class Child:
    coins: int
    prizes: list[str] = field(default_factory=list)


def sell_tickets(children: list[Child]) -> list[int]:
    drum: list[int] = []
    for index, child in enumerate(children):
        bought = random.randint(1, 5)
        if random.random() < 0.25:
            bought += 2
        child.coins -= bought
        drum.extend([index] * bought)
    return drum


def run(size: int) -> list[int]:
    coins = 0
    awarded = 0
    for fair in range(size):
        children = [Child(10 + (fair + i) % 4) for i in range(12)]
        drum = sell_tickets(children)
        coins += len(drum)
        random.shuffle(drum)
        for _ in range(8):
            children[drum.pop()].prizes.append(random.choice(PRIZES))
        coins += sum(child.coins for child in children)
        awarded += sum(len(child.prizes) for child in children)
    return [coins, awarded]
