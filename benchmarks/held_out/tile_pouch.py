"""Players draw lettered tiles from a pouch and trade some back until it is empty."""

import random

TILE_VALUES = [1, 1, 1, 2, 2, 3, 4, 5, 8, 10]
RACK_SIZE = 7


def new_pouch(copies: int) -> list[int]:
    pouch = TILE_VALUES * copies
    random.shuffle(pouch)
    return pouch


def refill(rack: list[int], pouch: list[int]) -> None:
    while pouch and len(rack) < RACK_SIZE:
        rack.append(pouch.pop())


def play_game(players: int, copies: int) -> int:
    pouch = new_pouch(copies)
    racks: list[list[int]] = [[] for _ in range(players)]
    scores = [0] * players
    turn = random.randrange(players)
    while pouch:
        rack = racks[turn]
        refill(rack, pouch)
        if pouch and random.random() < 0.2:
            tile = random.choice(rack)
            rack.remove(tile)
            pouch.insert(random.randint(0, len(pouch)), tile)
        else:
            played = random.sample(rack, random.randint(1, min(4, len(rack))))
            for tile in played:
                rack.remove(tile)
            scores[turn] += sum(played)
        turn = (turn + 1) % players
    return sum(scores) + sum(sum(rack) for rack in racks)


def run(size: int) -> int:
    total = 0
    for game in range(size):
        total += play_game(2 + game % 3, 6 + game % 5)
    return total
