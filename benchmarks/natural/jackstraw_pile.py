"""Pick-up sticks: players always lift the most valuable stick that lies free."""

from dataclasses import dataclass, field
from heapq import heappop, heappush

STICKS = 60
PLAYERS = 3


@dataclass
class Stick:
    value: int
    pinned_by: int = 0
    rests_on: list[int] = field(default_factory=list)


def drop_sticks(game: int) -> list[Stick]:
    pile: list[Stick] = []
    for i in range(STICKS):
        stick = Stick(value=1 + (i * 17 + game * 5) % 25)
        if i >= 10:
            for below in ((i * i + game) % (i - 1), (game * 7 + 101) % i):
                stick.rests_on.append(below)
                pile[below].pinned_by += 1
        pile.append(stick)
    return pile


def run(size: int) -> list[int]:
    scores = [0] * PLAYERS
    for game in range(size):
        pile = drop_sticks(game)
        free: list[tuple[int, int]] = []
        for i, stick in enumerate(pile):
            if stick.pinned_by == 0:
                heappush(free, (-stick.value, i))
        turn = game
        while free:
            _, lifted = heappop(free)
            scores[turn % PLAYERS] += pile[lifted].value
            turn += 1
            for i in pile[lifted].rests_on:
                pile[i].pinned_by -= 1
                if pile[i].pinned_by == 0:
                    heappush(free, (-pile[i].value, i))
    return scores
