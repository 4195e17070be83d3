"""Players pinch cards from each other, then check that no family went missing."""

from random import choice, randint, random, shuffle

FAMILIES = 11
MEMBERS = 4
PLAYERS = 4
TURNS = 30


class Table:
    def __init__(self) -> None:
        deck = list(range(FAMILIES * MEMBERS))
        shuffle(deck)
        self.hands = [deck[seat::PLAYERS] for seat in range(PLAYERS)]

    def take_turn(self, seat: int) -> None:
        mine = self.hands[seat]
        theirs = choice(self.hands)
        if theirs is mine or not theirs:
            return
        mine.append(theirs.pop(randint(0, len(theirs) - 1)))
        if random() < 0.2:
            shuffle(mine)

    def complete_families(self) -> int:
        found = [0] * FAMILIES
        for hand in self.hands:
            for card in hand:
                found[card // MEMBERS] += 1
        return found.count(MEMBERS)


def run(size: int) -> str:
    families = cards = 0
    for _ in range(size):
        table = Table()
        for turn in range(TURNS):
            table.take_turn(turn % PLAYERS)
        families += table.complete_families()
        cards += sum(len(hand) for hand in table.hands)
    return f"{families} families, {cards} cards"
