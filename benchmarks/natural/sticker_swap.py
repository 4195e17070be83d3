"""Sort through packs of stickers to choose which to show off and which to swap."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto


class Topic(Enum):
    ANIMALS = auto()
    SPACE = auto()
    FOOTBALL = auto()


class Rarity(IntEnum):
    COMMON = 1
    RARE = 2
    SHINY = 3


@dataclass(frozen=True)
class Sticker:
    number: int
    topic: Topic
    rarity: Rarity
    creases: int

    @property
    def worth(self) -> int:
        return self.rarity * 10 - self.creases


def open_pack(pack: int) -> list[Sticker]:
    topics = list(Topic)
    return [
        Sticker((pack * 7 + i * 13) % 101, topics[(pack + i) % 3], Rarity((i * i + pack) // 2 % 3 + 1), i % 5)
        for i in range(24)
    ]


def run(size: int) -> list[int]:
    shown = swapped = best = 0
    for pack in range(size):
        stickers = open_pack(pack)
        keepers = [s for s in stickers if s.rarity >= Rarity.RARE and s.creases < 4]
        page = sorted(keepers, key=lambda s: (-s.worth, s.number))[:5]
        shown += sum(slot * s.number for slot, s in enumerate(page, start=1))
        for topic in Topic:
            pile = [s for s in stickers if s.topic is topic]
            swapped += min(pile, key=lambda s: s.worth).number
            best += max(pile, key=lambda s: s.number).worth
    return [shown, swapped, best]
