"""A coloured grid shows, then hides; how many cells had the colour asked? MemoryColors plays by these too."""

from random import Random

from minigames.memory.frame.options.values import Options
from minigames.memory.frame.quiz import ANSWERS, QuizRules


class TallyRules(QuizRules):
    def __init__(self, options: Options, rng: Random, colors: int, study_ms: int, answer_ms: int) -> None:
        super().__init__(rng)
        self.side = options.whole("gridSize")
        self.rounds = options.whole("rounds")
        self.mistakes_allowed = options.whole("mistakesAllowed")
        self.colors = colors
        self.study_ms = study_ms
        self.answer_ms = answer_ms
        self.grid: list[int] = []
        self.asked = 0

    def deal(self, rounds_done: int) -> None:
        """The answers come first and the grid is built to fit, so that no answer is likelier than another."""
        cells = self.side * self.side
        fair_share = cells // self.colors
        most = cells - (self.colors - 1)
        lowest = self.rng.randint(max(1, fair_share - ANSWERS + 1), min(fair_share, most - ANSWERS + 1))
        self.answers = list(range(lowest, lowest + ANSWERS))
        self.right = self.rng.randrange(ANSWERS)
        self.asked = self.rng.randrange(self.colors)
        others = [color for color in range(self.colors) if color != self.asked]
        self.grid = [self.asked] * self.answers[self.right] + others
        while len(self.grid) < cells:
            self.grid.append(self.rng.choice(others))
        self.rng.shuffle(self.grid)
