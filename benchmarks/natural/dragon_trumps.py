"""Pick the best dragon cards from a hand for each round of a trumps game."""

from dataclasses import dataclass
from enum import Enum, auto


class Element(Enum):
    FIRE = auto()
    ICE = auto()
    STORM = auto()


BEATS = {Element.FIRE: Element.ICE, Element.ICE: Element.STORM, Element.STORM: Element.FIRE}


@dataclass(frozen=True)
class Card:
    number: int
    element: Element
    power: int
    speed: int


def strength(card: Card, rival: Card) -> int:
    return card.power * 2 if BEATS[card.element] is rival.element else card.power


def run(size: int) -> list[int]:
    elements = list(Element)
    deck = [Card(n, elements[n % 3], 10 + n * 37 % 53, 1 + n * 11 % 9) for n in range(48)]
    wins = 0
    reserves = 0
    for turn in range(size):
        rival = deck[turn * 7 % len(deck)]
        start = turn % 30
        hand = [card for card in deck[start : start + 18] if card.element is not rival.element]
        champion = max(hand, key=lambda card: strength(card, rival))
        if strength(champion, rival) > 2 * rival.power:
            wins += 1
        quickest = sorted(hand, key=lambda card: (-card.speed, card.number))
        reserves += sum(card.number for card in quickest[:3])
    return [wins, reserves]
