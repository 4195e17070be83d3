"""Deal and rank poker hands."""

import random
from dataclasses import dataclass
from enum import Enum, IntEnum, auto


class Suit(Enum):
    CLUBS = "♣"
    DIAMONDS = "♦"
    HEARTS = "♥"
    SPADES = "♠"

    def __str__(self) -> str:
        return self.value


class Hand(IntEnum):
    HIGH_CARD = auto()
    PAIR = auto()
    TWO_PAIR = auto()
    THREE = auto()
    STRAIGHT = auto()
    FLUSH = auto()

    @classmethod
    def parse(cls, text: str) -> "Hand":
        return cls[text.upper().replace(" ", "_")]

    def label(self) -> str:
        return self.name.replace("_", " ").title()


@dataclass(frozen=True, slots=True)
class Card:
    rank: int
    suit: Suit

    def __repr__(self) -> str:
        return f"{'23456789TJQKA'[self.rank - 2]}{self.suit}"

    def __lt__(self, other: "Card") -> bool:
        return self.rank < other.rank


def rate(cards: list[Card]) -> tuple[Hand, list[int]]:
    counts: dict[int, int] = {}
    for card in cards:
        counts[card.rank] = counts.get(card.rank, 0) + 1
    ranks = sorted(counts, key=lambda r: (counts[r], r), reverse=True)
    if len({c.suit for c in cards}) == 1:
        return Hand.FLUSH, ranks
    match sorted(counts.values(), reverse=True):
        case [3, *_]:
            return Hand.THREE, ranks
        case [2, 2, _]:
            return Hand.TWO_PAIR, ranks
        case [2, *_]:
            return Hand.PAIR, ranks
        case _ if max(ranks) - min(ranks) == 4:
            return Hand.STRAIGHT, ranks
    return Hand.HIGH_CARD, ranks


def main() -> list[str]:
    rng = random.Random(2024)
    deck = [Card(rank, suit) for suit in Suit for rank in range(2, 15)]
    rng.shuffle(deck)
    hands = {name: sorted(deck[i:30:6]) for i, name in enumerate("ABCDEF")}
    del deck[:30]
    out = [f"{name} {hand} {rate(hand)[0].label()} {rate(hand)}" for name, hand in hands.items()]
    out.append(f"winner {max(hands, key=lambda name: rate(hands[name]))}, best left {max(deck)}")
    tally = dict.fromkeys(Hand, 0)
    for _ in range(40):
        tally[rate(rng.sample(deck, k=5))[0]] += 1
    out.append(str({hand.name: n for hand, n in tally.items() if n}))
    pair = Hand.parse("two pair")
    out.append(f"{pair} {pair!r} {pair:02d} {pair + 1} {Hand(pair - 1).name} {pair > Hand.PAIR} {len(Hand)}")
    out.append(
        f"{rng.choice(list(Suit))!r} {rng.choices(list(Suit), weights=[5, 1, 1, 0], k=4)} {Suit.CLUBS:>3}"
    )
    out.append(
        f"{rng.sample(range(100), 3)} {rng.uniform(1, 2):.4f} {rng.randrange(0, 50, 5)} {rng.gauss(0, 1)}"
    )
    return out
