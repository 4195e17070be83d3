"""List every run and set in a rummy hand, and score the melds on offer."""

from collections.abc import Iterator

RANKS = 13
SUITS = 4


def deal(game: int, count: int) -> Iterator[int]:
    stride = (3, 5, 7, 9, 11)[game % 5]
    for i in range(count):
        yield (game * 17 + i * stride) % (RANKS * SUITS)


def runs(hand: list[int]) -> Iterator[list[int]]:
    current: list[int] = []
    for card in hand:
        if current and (card != current[-1] + 1 or card % RANKS == 0):
            if len(current) >= 3:
                yield current
            current = []
        current.append(card)
    if len(current) >= 3:
        yield current


def sets(hand: list[int]) -> Iterator[list[int]]:
    for rank in range(RANKS):
        same = [card for card in hand if card % RANKS == rank]
        if len(same) >= 3:
            yield same


def melds(hand: list[int]) -> Iterator[list[int]]:
    yield from runs(hand)
    yield from sets(hand)


def run(size: int) -> int:
    total = 0
    for game in range(size):
        hand = sorted(deal(game, 26))
        for place, meld in enumerate(melds(hand), start=1):
            total += place + sum(min(card % RANKS + 1, 10) for card in meld)
    return total
