"""Tiles flash one by one; tap them in order. Each round adds one."""

from random import Random

from minigames.memory.frame.options.values import Options
from minigames.memory.frame.playback import PlaybackRules

STEP_MS = 600
LIT_MS = 400  # The dark gap is what shows a repeated tile as two flashes.


class SimonRules(PlaybackRules):
    def __init__(self, options: Options, rng: Random) -> None:
        super().__init__(rng, options.whole("gridSize"), 1, LIT_MS, STEP_MS)
        self.rounds = options.whole("rounds")
        self.mistakes_allowed = options.whole("mistakesAllowed")

    def draw_sequence(self, length: int) -> list[int]:
        return [self.rng.randrange(self.side * self.side) for _ in range(length)]
