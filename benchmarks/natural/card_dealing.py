"""Shuffles and deals `size` hands, with an unseeded `random`. The result does not depend on the draws."""

import random


def roll(dice: int) -> int:
    return sum(random.randint(1, 6) for _ in range(dice))


def run(size: int) -> list[int]:
    deck = list(range(52))
    dealt = fair_rolls = outcomes = 0
    for _ in range(size):
        random.shuffle(deck)
        hand = deck[:5]
        if random.choice(hand) in hand:
            dealt += len(hand)
        if 3 <= roll(3) <= 18:
            fair_rolls += 1
        hits = misses = 0
        for _ in range(10):
            if random.random() < 0.3:
                hits += 1
            else:
                misses += 1
        damage = random.uniform(5, 10)
        if damage >= 5:
            outcomes += hits + misses
    return [sum(deck), dealt, fair_rolls, outcomes]
