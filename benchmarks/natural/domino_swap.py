"""Dominoes are dealt, then swapped between hands at random; no pip may go missing."""

import random

PLAYERS = 4
HAND = 6


def full_set() -> list[tuple[int, int]]:
    return [(low, high) for low in range(7) for high in range(low, 7)]


def run(size: int) -> list[int]:
    pips = 0
    doubles = 0
    for _ in range(size):
        tiles = full_set()
        random.shuffle(tiles)
        hands = [tiles[i * HAND : (i + 1) * HAND] for i in range(PLAYERS)]
        boneyard = tiles[PLAYERS * HAND :]
        for turn in range(20):
            hand = hands[turn % PLAYERS]
            other = boneyard if random.random() < 0.3 else random.choice(hands)
            mine = random.randint(0, len(hand) - 1)
            theirs = random.randint(0, len(other) - 1)
            hand[mine], other[theirs] = other[theirs], hand[mine]
        for pile in hands + [boneyard]:
            for low, high in pile:
                pips += low + high
                if low == high:
                    doubles += 1
    return [pips, doubles]
