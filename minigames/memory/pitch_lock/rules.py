"""A tone plays, then stops; slide to match it. The dial counts cents above the slider's low end."""

import math
from random import Random

from minigames.memory.frame.options.values import Options
from minigames.memory.frame.rules import Dial, Rules, Verdict

LOWEST_HZ = 55
HIGHEST_HZ = 4000
CONFIRM = 0
REPLAY = 1
FINE_STEP_CENTS = 10

# In tolerances: how far from the target the slider starts, and the least it spans so that it can.
START_GAP = 2
LEAST_SPAN = 6


def cents_between(from_hz: float, to_hz: float) -> float:
    return 1200.0 * math.log(to_hz / from_hz) / math.log(2.0)


def raised_by(hz: float, cents: int) -> float:
    return hz * math.pow(2.0, cents / 1200.0)


class PitchRules(Rules):
    def __init__(self, options: Options, rng: Random) -> None:
        super().__init__(rng)
        self.rounds = options.whole("rounds")
        self.study_ms = options.whole("listenMs")
        self.answer_ms = options.whole("timeLimit")
        self.mistakes_allowed = options.whole("mistakesAllowed")
        self.tolerance = options.number("tolerance")
        self.success_ms = 1500
        self.failure_ms = 2500
        lowest = options.number("minFrequency")
        self._target_span = int(cents_between(lowest, options.number("maxFrequency")) + 0.000001)
        span = max(self._target_span, LEAST_SPAN * math.ceil(self.tolerance))
        # A narrow range gets spare slider on both sides, within what can be played.
        room_below = int(cents_between(LOWEST_HZ, lowest))
        room_above = int(cents_between(lowest, HIGHEST_HZ))
        self._margin = min(room_below, max((span - self._target_span) // 2, span - room_above))
        self.low_hz = raised_by(lowest, -self._margin)
        self.pitch = Dial(span, FINE_STEP_CENTS)
        self.dials = [self.pitch]
        self.can_replay = True
        self.replay_left_ms = 0.0

    def deal(self, rounds_done: int) -> None:
        self.pitch.target = self._margin + self.rng.randint(0, self._target_span)
        gap = START_GAP * math.ceil(self.tolerance)
        starts_below = max(0, self.pitch.target - gap + 1)
        starts_above = max(0, self.pitch.top - self.pitch.target - gap + 1)
        start = self.rng.randrange(starts_below + starts_above)
        self.pitch.value = start if start < starts_below else self.pitch.top - (start - starts_below)
        self.can_replay = True
        self.replay_left_ms = 0.0

    def target_hz(self) -> float:
        return raised_by(self.low_hz, self.pitch.target)

    def attempt_hz(self) -> float:
        return raised_by(self.low_hz, self.pitch.value)

    def error_cents(self) -> int:
        """1200 log2(attempt / target): positive when the attempt is too high."""
        return self.pitch.value - self.pitch.target

    def advance(self, ms: float) -> None:
        self.replay_left_ms = max(0.0, self.replay_left_ms - ms)

    def choose(self, choice: int) -> Verdict:
        if choice == CONFIRM:
            return Verdict.ROUND_WON if abs(self.error_cents()) <= self.tolerance else Verdict.ROUND_FAILED
        if not self.can_replay:
            return Verdict.IGNORED
        self.can_replay = False
        self.replay_left_ms = float(self.study_ms)
        return Verdict.NEUTRAL

    def hint(self) -> int:
        return CONFIRM
