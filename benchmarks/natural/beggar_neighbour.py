"""Beggar-my-neighbour, where court cards demand payment from the other player."""

from collections import deque

MAX_TURNS = 600


def deal(game: int) -> list[deque[int]]:
    pack = [max(0, card % 13 - 8) for card in range(52)]
    state = game + 1
    for i in range(51, 0, -1):
        state = state * 48271 % 2147483647
        j = state % (i + 1)
        pack[i], pack[j] = pack[j], pack[i]
    return [deque(pack[:26]), deque(pack[26:])]


def play(hands: list[deque[int]]) -> tuple[int, int]:
    pile: list[int] = []
    player = owed = turns = 0
    while hands[player] and turns < MAX_TURNS:
        card = hands[player].popleft()
        pile.append(card)
        turns += 1
        if card:
            owed = card
            player = 1 - player
        elif owed:
            owed -= 1
            if not owed:
                player = 1 - player
                hands[player].extend(pile)
                pile.clear()
        else:
            player = 1 - player
    return 1 - player, turns


def run(size: int) -> list[int]:
    wins = [0, 0]
    played = 0
    for game in range(size):
        winner, turns = play(deal(game))
        wins[winner] += 1
        played += turns
    return [*wins, played]
