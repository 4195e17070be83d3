"""Hold `size` rehearsals, seating the best rested players of each orchestra section."""

from dataclasses import dataclass
from enum import Enum, auto


class Section(Enum):
    STRINGS = auto()
    WOODWIND = auto()
    BRASS = auto()
    DRUMS = auto()


CHAIRS = {Section.STRINGS: 5, Section.WOODWIND: 3, Section.BRASS: 3, Section.DRUMS: 2}


@dataclass
class Player:
    badge: int
    section: Section
    skill: int
    tiredness: int = 0
    solos: int = 0


def run(size: int) -> list[str]:
    sections = list(Section)
    players = [Player(i, sections[i % 4], 20 + i * 17 % 31) for i in range(36)]
    for _ in range(size):
        stage: list[Player] = []
        for section in Section:
            ready = [p for p in players if p.section is section and p.tiredness < 6]
            stage += sorted(ready, key=lambda p: (-p.skill, p.badge))[: CHAIRS[section]]
        soloist = max(stage, key=lambda p: p.skill - 3 * p.solos)
        soloist.solos += 1
        for player in stage:
            player.tiredness += 3
            player.skill += 1
        for player in players:
            player.tiredness = max(0, player.tiredness - 1)
    stars = sorted(players, key=lambda p: p.solos, reverse=True)[:5]
    return [f"{p.section.name} {p.badge}: {p.solos}" for p in stars]
