"""A colour shows, then hides; rebuild it with hue, saturation and lightness sliders."""

from random import Random

from minigames.memory.chroma_lock.color_science import Rgb, difference, hsl_to_rgb
from minigames.memory.frame.options.values import Options
from minigames.memory.frame.rules import Dial, Rules, Verdict

CONFIRM = 0
START_DRAWS = 200


class ChromaRules(Rules):
    def __init__(self, options: Options, rng: Random) -> None:
        super().__init__(rng)
        self.rounds = options.whole("rounds")
        self.study_ms = options.whole("studyMs")
        self.answer_ms = options.whole("timeLimit")
        self.mistakes_allowed = options.whole("mistakesAllowed")
        self.tolerance = options.number("tolerance")
        self.success_ms = 1500
        self.failure_ms = 2500
        self.hue = Dial(359, 1)
        self.saturation = Dial(100, 1)
        self.lightness = Dial(100, 1)
        self.dials = [self.hue, self.saturation, self.lightness]

    def deal(self, rounds_done: int) -> None:
        # Near grey, black or white, a colour's hue cannot be seen.
        self.hue.target = self.rng.randrange(360)
        self.saturation.target = self.rng.randint(45, 95)
        self.lightness.target = self.rng.randint(35, 70)
        for _ in range(START_DRAWS):
            self.hue.value = self.rng.randrange(360)
            self.saturation.value = self.rng.randint(30, 100)
            self.lightness.value = self.rng.randint(20, 80)
            if self.error() >= self.tolerance * 1.25 + 15.0:
                return
        self.lightness.value = 0

    def target(self) -> Rgb:
        return hsl_to_rgb(self.hue.target, self.saturation.target, self.lightness.target)

    def attempt(self) -> Rgb:
        return hsl_to_rgb(self.hue.value, self.saturation.value, self.lightness.value)

    def error(self) -> float:
        return difference(self.target(), self.attempt())

    def choose(self, choice: int) -> Verdict:
        return Verdict.ROUND_WON if self.error() <= self.tolerance else Verdict.ROUND_FAILED

    def hint(self) -> int:
        return CONFIRM
