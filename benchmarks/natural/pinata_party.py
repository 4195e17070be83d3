"""Blindfolded guests swing at pinatas and scramble for the sweets."""

import random

GUESTS = ["Ada", "Ben", "Cleo", "Dev", "Elsa", "Finn"]
FLAVOURS = ["toffee", "mint", "fudge", "sherbet"]
MISS_CHANCE = 0.25


def fill_pinata(count: int) -> list[str]:
    sweets = [FLAVOURS[i % len(FLAVOURS)] for i in range(count)]
    random.shuffle(sweets)
    return sweets


def swing() -> int:
    if random.random() < MISS_CHANCE:
        return 0
    return random.randint(1, 4)


def run(size: int) -> list[int]:
    totals = dict.fromkeys(FLAVOURS, 0)
    for party in range(size):
        pinata = fill_pinata(30 + party % 11)
        bags: dict[str, list[str]] = {guest: [] for guest in GUESTS}
        while pinata:
            for _ in range(min(swing(), len(pinata))):
                bags[random.choice(GUESTS)].append(pinata.pop())
        for bag in bags.values():
            for sweet in bag:
                totals[sweet] += 1
    return list(totals.values())
