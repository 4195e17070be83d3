"""Seeds whose first two colours are known to differ, or to repeat."""

import itertools
import random


def colors_for(seed, length):
    dice = random.Random(seed)
    return [dice.choice(["red", "blue", "green", "yellow"]) for _ in range(length)]


DIFFERENT = next(seed for seed in itertools.count() if len(set(colors_for(seed, 2))) == 2)
REPEATED = next(seed for seed in itertools.count() if len(set(colors_for(seed, 2))) == 1)
