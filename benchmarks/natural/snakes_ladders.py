"""Play snakes and ladders for sweets, which change hands but are never lost."""

import random
from dataclasses import dataclass

JUMPS = {4: 14, 9: 31, 17: 7, 28: 84, 40: 59, 54: 34, 62: 19, 71: 91, 87: 24, 95: 75}


@dataclass
class Player:
    square: int = 0
    sweets: int = 20
    travelled: int = 0
    turns: int = 0


def take_turn(player: Player, players: list[Player]) -> None:
    roll = random.randint(1, 6)
    if random.random() < 0.2:
        roll += random.randint(1, 6)
    target = player.square + roll
    target = JUMPS.get(target, target)
    if target < player.square and player.sweets > 0:
        player.sweets -= 1
        random.choice(players).sweets += 1
    player.travelled += target - player.square
    player.square = target % 100
    player.turns += 1


def run(size: int) -> list[int]:
    players = [Player() for _ in range(5)]
    for turn in range(size):
        if turn % 10 == 0:
            random.shuffle(players)
        for player in players:
            take_turn(player, players)
    in_place = sum(1 for p in players if p.travelled % 100 == p.square)
    return [sum(p.sweets for p in players), sum(p.turns for p in players), in_place]
