"""Players guess odd or even for a hidden handful, and no marble is ever lost."""

import random

PLAYERS = 6
STARTING_MARBLES = 20
CALLS = ("odd", "even")


def guess(honest_hint: str) -> str:
    if random.random() < 0.2:
        return honest_hint
    return random.choice(CALLS)


def run(size: int) -> str:
    bags = [STARTING_MARBLES] * PLAYERS
    borrowed = right = wrong = 0
    for turn in range(size):
        hider = turn % PLAYERS
        guesser = (hider + random.randint(1, PLAYERS - 1)) % PLAYERS
        if bags[hider] == 0:
            bags[hider] += 5
            borrowed += 5
        handful = random.randint(1, min(bags[hider], 8))
        parity = "odd" if handful % 2 else "even"
        if guess(parity) == parity:
            bags[hider] -= handful
            bags[guesser] += handful
            right += 1
        else:
            forfeit = min(handful, bags[guesser])
            bags[guesser] -= forfeit
            bags[hider] += forfeit
            wrong += 1
    in_debt = sum(1 for bag in bags if bag < 0)
    return f"{right + wrong} turns, {sum(bags) - borrowed} marbles, {in_debt} in debt"
