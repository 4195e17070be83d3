"""`size` games of pairs, played with shuffled tiles by someone who never forgets one."""

import random

PICTURES = ["camel", "cactus", "lizard", "tent", "palm", "dune", "beetle", "sun", "well", "fox"]


def deal() -> list[str]:
    tiles = PICTURES * 2
    random.shuffle(tiles)
    return tiles


def play(tiles: list[str]) -> tuple[list[str], int]:
    unseen = list(range(len(tiles)))
    remembered: dict[str, int] = {}
    won: list[str] = []
    flips = 0
    while unseen:
        spot = unseen.pop(random.randrange(len(unseen)))
        picture = tiles[spot]
        flips += 1
        if picture in remembered:
            del remembered[picture]
            won.append(picture)
        else:
            remembered[picture] = spot
    return won, flips


def run(size: int) -> list[int]:
    flips = cleared = 0
    scores = [0, 0, 0]
    for _ in range(size):
        won, used = play(deal())
        flips += used
        if sorted(won) == sorted(PICTURES):
            cleared += 1
        scores[random.randint(0, 2)] += len(won)
    return [flips, cleared, sum(scores)]
