"""Coloured symbols show, then hide; answer a question about them."""

from enum import Enum
from random import Random

from minigames.memory.frame.options.values import Options
from minigames.memory.frame.quiz import ANSWERS, QuizRules
from minigames.memory.frame.symbols import COLORS, SHAPES


class Question(Enum):
    COLOR_OF_SHAPE = 0
    SHAPE_AT_PLACE = 1
    ABSENT_SHAPE = 2


class ObserveRules(QuizRules):
    def __init__(self, options: Options, rng: Random) -> None:
        super().__init__(rng)
        self.items = options.whole("items")
        self.rounds = options.whole("rounds")
        self.study_ms = options.whole("studyMs")
        self.answer_ms = options.whole("timeLimit")
        self.mistakes_allowed = options.whole("mistakesAllowed")
        self.shapes: list[int] = []
        self.colors: list[int] = []
        self.question = Question.ABSENT_SHAPE
        self.subject = 0  # The place that the question is about.

    def deal(self, rounds_done: int) -> None:
        # The first shapes are the colours' own marks, and would contradict a symbol of another colour.
        pool = list(range(len(COLORS), len(SHAPES)))
        self.rng.shuffle(pool)
        self.shapes = pool[: self.items]
        absent = pool[self.items :]
        self.colors = [self.rng.randrange(len(COLORS)) for _ in range(self.items)]
        self.subject = self.rng.randrange(self.items)
        self.question = self.rng.choice(list(Question))
        match self.question:
            case Question.COLOR_OF_SHAPE:
                self._offer(self.colors[self.subject], list(range(len(COLORS))))
            case Question.SHAPE_AT_PLACE:
                self._offer(self.shapes[self.subject], pool[: max(self.items, ANSWERS)])
            case Question.ABSENT_SHAPE:
                self._offer(absent[0], self.shapes)

    def _offer(self, truth: int, candidates: list[int]) -> None:
        self.answers = self.rng.sample([other for other in candidates if other != truth], ANSWERS - 1)
        self.right = self.rng.randrange(ANSWERS)
        self.answers.insert(self.right, truth)
