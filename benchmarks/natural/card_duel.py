"""Play `size` games of highest-card-wins, where the winner of a trick tucks it under their pile."""

from collections import deque

CARDS = 32
MAX_TRICKS = 120


def deal(game: int) -> tuple[deque[int], deque[int]]:
    deck = deque(card % 8 + 1 for card in range(CARDS))
    hands: tuple[deque[int], deque[int]] = (deque(), deque())
    while deck:
        deck.rotate(-((game + len(deck)) % 11))
        hands[len(deck) % 2].append(deck.pop())
    return hands


def duel(left: deque[int], right: deque[int]) -> int:
    table: list[int] = []
    tricks = 0
    while left and right and tricks < MAX_TRICKS:
        a, b = left.popleft(), right.popleft()
        table += [a, b]
        tricks += 1
        if a != b:
            winner = left if a > b else right
            winner.extend(table)
            table.clear()
    return tricks


def run(size: int) -> list[int]:
    tricks = left_wins = margin = 0
    for game in range(size):
        left, right = deal(game)
        tricks += duel(left, right)
        left_wins += len(left) > len(right)
        margin += abs(len(left) - len(right))
    return [tricks, left_wins, margin]
