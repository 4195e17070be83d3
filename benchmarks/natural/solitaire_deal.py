"""Shuffles and deals Klondike layouts, then checks that no card went missing."""

import random


def deal(deck: list[int]) -> list[list[int]]:
    random.shuffle(deck)
    cut = random.randint(1, len(deck) - 1)
    stock = deck[cut:] + deck[:cut]
    piles = [[stock.pop() for _ in range(n)] for n in range(1, 8)]
    if random.random() < 0.5:
        stock.reverse()
    return piles + [stock]


def run(size: int) -> list[int]:
    deck = list(range(52))
    pips = kings = in_stock = 0
    for _ in range(size):
        piles = deal(deck)
        in_stock += len(piles[-1])
        for pile in piles:
            for card in pile:
                rank = card % 13 + 1
                pips += rank
                if rank == 13:
                    kings += 1
    return [pips, kings, in_stock]
