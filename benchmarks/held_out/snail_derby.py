"""Racing snails are entered by mood, ranked on each track and rested when worn out."""

from enum import Enum


class Track(Enum):
    LEAF = "leaf"
    GRAVEL = "gravel"
    GLASS = "glass"


class Mood(Enum):
    EAGER = 1
    CALM = 2
    ASLEEP = 3


PRIZES = [10, 6, 3, 1]


class Snail:
    def __init__(self, number: int, favourite: Track) -> None:
        self.number = number
        self.favourite = favourite
        self.mood = Mood.CALM
        self.energy = 20 + number * 7 % 13
        self.points = 0

    def pace(self, track: Track) -> int:
        bonus = 6 if track == self.favourite else 0
        if self.mood == Mood.EAGER:
            bonus += 3
        return (self.energy + bonus) * 16 + self.number


def race(snails: list[Snail], track: Track) -> None:
    awake = [snail for snail in snails if snail.mood != Mood.ASLEEP]
    order = sorted(awake, key=lambda snail: snail.pace(track), reverse=True)
    for snail, prize in zip(order, PRIZES, strict=False):
        snail.points += prize
        snail.energy -= prize // 2 + 1
    for snail in snails:
        if snail.mood == Mood.ASLEEP:
            snail.energy += 13
            snail.mood = Mood.CALM
    min(awake, key=lambda snail: snail.energy).mood = Mood.ASLEEP
    min(snails, key=lambda snail: snail.points).mood = Mood.EAGER


def run(size: int) -> int:
    tracks = list(Track)
    snails = [Snail(number, tracks[number % 3]) for number in range(12)]
    total = 0
    for heat in range(size):
        race(snails, tracks[heat % 3])
        leader = max(snails, key=lambda snail: snail.points)
        total += leader.number + leader.mood.value
    return total + sum(snail.points * snail.number for snail in snails)
