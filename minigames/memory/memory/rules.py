"""Some tiles light together, then hide; tap them in any order."""

from random import Random

from minigames.memory.frame.options.values import Options
from minigames.memory.frame.rules import Rules, Verdict


class PatternRules(Rules):
    def __init__(self, options: Options, rng: Random) -> None:
        super().__init__(rng)
        self.side = options.whole("gridSize")
        self.pattern_size = options.whole("patternSize")
        self.study_ms = options.whole("memorizeTime")
        self.mistakes_allowed = options.whole("mistakesAllowed")
        self.hidden: list[int] = []
        self.found: list[int] = []
        self.wrong: list[int] = []

    def deal(self, rounds_done: int) -> None:
        self.hidden = self.rng.sample(range(self.side * self.side), self.pattern_size)
        self.found = []
        self.wrong = []

    def choose(self, choice: int) -> Verdict:
        if choice in self.found or choice in self.wrong:
            return Verdict.IGNORED
        if choice not in self.hidden:
            self.wrong.append(choice)
            return Verdict.SLIP
        self.hidden.remove(choice)
        self.found.append(choice)
        return Verdict.RIGHT if self.hidden else Verdict.ROUND_WON

    def achieved(self, rounds_won: int) -> int:
        return len(self.found)

    def hint(self) -> int:
        return self.hidden[0]
