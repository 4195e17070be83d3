"""Each deal of a creature card game is ranked by whichever stat was called."""

from dataclasses import dataclass
from enum import Enum, auto


class Habitat(Enum):
    LAND = auto()
    SEA = auto()
    SKY = auto()


class Stat(Enum):
    SPEED = auto()
    STRENGTH = auto()
    CHARM = auto()


@dataclass(frozen=True)
class Card:
    number: int
    habitat: Habitat
    speed: int
    strength: int
    charm: int

    def rating(self, stat: Stat) -> int:
        match stat:
            case Stat.SPEED:
                return self.speed
            case Stat.STRENGTH:
                return self.strength
            case Stat.CHARM:
                return self.charm


def play(deck: list[Card], banned: Habitat, stat: Stat, lowest: int) -> int:
    hand = [card for card in deck if card.habitat is not banned and card.charm >= lowest]
    ranked = sorted(hand, key=lambda card: (-card.rating(stat), card.number))
    trump = max(hand, key=lambda card: card.speed + card.strength)
    return sum(card.number for card in ranked[:3]) + trump.rating(stat)


def run(size: int) -> int:
    habitats = list(Habitat)
    stats = list(Stat)
    deck = [Card(n, habitats[n % 3], n * 17 % 41, n * 29 % 37, n * 11 % 23) for n in range(30)]
    score = 0
    for deal in range(size):
        score += play(deck, habitats[deal % 3], stats[deal // 3 % 3], deal % 13)
    return score
