"""Rules for games that number some places, hide the numbers, and ask for them lowest first."""

from random import Random

from minigames.memory.frame.rules import Rules, Verdict


class OrderingRules(Rules):
    """A wrong tap keeps the progress made; running out of time loses."""

    def __init__(self, rng: Random, places: int, length: int) -> None:
        super().__init__(rng)
        self.places = places
        self.length = length
        self.late_loses = True
        self.numbers: list[int] = []  # For each place; 0 is none.
        self.found = 0

    def deal(self, rounds_done: int) -> None:
        self.numbers = list(range(1, self.length + 1)) + [0] * (self.places - self.length)
        self.rng.shuffle(self.numbers)
        self.found = 0

    def is_solved(self, place: int) -> bool:
        return 0 < self.numbers[place] <= self.found

    def choose(self, choice: int) -> Verdict:
        if self.is_solved(choice):
            return Verdict.IGNORED
        if choice != self.hint():
            return Verdict.SLIP
        self.found += 1
        return Verdict.ROUND_WON if self.found == self.length else Verdict.RIGHT

    def achieved(self, rounds_won: int) -> int:
        return self.found

    def hint(self) -> int:
        return self.numbers.index(self.found + 1)
