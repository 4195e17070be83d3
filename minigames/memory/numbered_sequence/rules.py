"""Numbers show on cells, then hide; tap them lowest to highest."""

from random import Random

from minigames.memory.frame.options.values import Options
from minigames.memory.frame.ordering import OrderingRules


class NumberedRules(OrderingRules):
    def __init__(self, options: Options, rng: Random) -> None:
        super().__init__(rng, options.cells(), options.whole("sequenceLength"))
        self.side = options.whole("gridSize")
        self.rounds = options.whole("rounds")
        self.study_ms = options.whole("showTime")
        self.answer_ms = options.whole("guessTime")
        self.mistakes_allowed = options.whole("mistakesAllowed")
        self.mistakes_per_round = True
