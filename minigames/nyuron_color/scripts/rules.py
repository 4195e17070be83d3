"""Nyuron Color's rules. Time is whatever `advance` is told, so a pause stops every clock."""

import random
from enum import Enum

GAME_KEY = "nyuron_color"
COLORS = ["red", "blue", "green", "yellow"]
COINS_PER_POINT = 20

START_SECONDS = 0.3
STEP_SECONDS = 0.6
RELAXED_STEP_SECONDS = 0.9
SOLVED_SECONDS = 0.5
PRAISE_SECONDS = 1.0
RESUME_SECONDS = 0.4  # Time to find the board again before it replays.
BOUNCE_SECONDS = 0.1
TWO_FINGERS_SECONDS = 0.04
# A step is a whole number of frames at 60 Hz. Without some slack, jitter would often make it a frame late.
EARLY_SECONDS = 0.005
ROUNDING = 0.000001  # Eighteen sixtieths add up to a hair under 0.3.


class Phase(Enum):
    INTRO = 0
    STARTING = 1
    SHOWING = 2
    TURN = 3
    SOLVED = 4
    PRAISE = 5
    OVER = 6


class Due(Enum):
    """What the clock has just brought about."""

    NOTHING = 0
    START = 1
    FLASH = 2
    TURN = 3
    PRAISE = 4
    NEXT_ROUND = 5


class Verdict(Enum):
    IGNORED = 0
    RIGHT = 1
    WRONG = 2


class Game:
    def __init__(self, dice: random.Random) -> None:
        self.dice = dice
        self.phase = Phase.INTRO
        self.paused = False
        self.relaxed = False
        self.sequence: list[str] = []
        self.entered: list[str] = []
        self.shown = 0
        # The length last completed; once the game is over, the length that was failed.
        self.score = 0
        self._wait = 0.0
        self._since_tap = 0.0

    def coins(self) -> int:
        return COINS_PER_POINT * self.score if self.phase == Phase.OVER else 0

    def is_under_way(self) -> bool:
        return self.phase != Phase.INTRO and self.phase != Phase.OVER

    def is_playing(self) -> bool:
        return self.is_under_way() and not self.paused

    def is_players_turn(self) -> bool:
        """The turn includes the half second in which its last flash is left to be seen."""
        return not self.paused and (self.phase == Phase.TURN or self.phase == Phase.SOLVED)

    def is_settling(self) -> bool:
        """Just after a tap, when another may be ignored."""
        if self.phase == Phase.TURN and self.entered:
            return self._since_tap < BOUNCE_SECONDS - ROUNDING
        return self.phase == Phase.SOLVED

    def begin(self, relaxed: bool = False) -> None:
        if self.phase == Phase.INTRO:
            self.phase = Phase.STARTING
            self.relaxed = relaxed
            self._wait = START_SECONDS

    def start_over(self) -> None:
        self.sequence.clear()
        self.score = 0

    def add_color(self) -> None:
        self.sequence.append(self.dice.choice(COLORS))

    def show_sequence(self) -> None:
        self.phase = Phase.SHOWING
        self.shown = 0
        self.entered.clear()
        self._cut_wait_short()

    def praise(self) -> None:
        if self.phase != Phase.PRAISE:
            self.phase = Phase.PRAISE
            self.score = len(self.sequence)
            self._cut_wait_short()
            self._wait += PRAISE_SECONDS

    def _cut_wait_short(self) -> None:
        """A wait that has run out is left alone, because the next one makes up for what it overran by."""
        if self._wait > EARLY_SECONDS:
            self._wait = 0.0

    def advance(self, delta: float) -> Due:
        if not self.is_playing():
            return Due.NOTHING
        if self.phase == Phase.TURN:
            self._since_tap += delta
            return Due.NOTHING
        self._wait -= delta
        return self._end_wait() if self._wait <= EARLY_SECONDS else Due.NOTHING

    def _end_wait(self) -> Due:
        # Each wait is added to what the last one overran by, so lateness never builds up.
        if self.phase == Phase.STARTING:
            return Due.START
        if self.phase == Phase.PRAISE:
            return Due.NEXT_ROUND
        if self.phase == Phase.SOLVED:
            self.praise()
            return Due.PRAISE
        if self.shown < len(self.sequence):
            self.shown += 1
            self._wait += RELAXED_STEP_SECONDS if self.relaxed else STEP_SECONDS
            return Due.FLASH
        self.phase = Phase.TURN
        return Due.TURN

    def tap(self, color: str) -> Verdict:
        if self.paused or self.phase != Phase.TURN or not self.sequence or self._is_slip(color):
            return Verdict.IGNORED
        self._since_tap = 0.0
        self.entered.append(color)
        if color != self.sequence[len(self.entered) - 1]:
            self.lose()
            return Verdict.WRONG
        if len(self.entered) == len(self.sequence):
            self.phase = Phase.SOLVED
            self._wait = SOLVED_SECONDS
        return Verdict.RIGHT

    def lose(self) -> None:
        self.phase = Phase.OVER
        self.score = max(len(self.sequence), 1)

    def _is_slip(self, color: str) -> bool:
        if not self.entered:
            return False
        window = BOUNCE_SECONDS if color == self.entered[-1] else TWO_FINGERS_SECONDS
        return self._since_tap < window - ROUNDING

    def pause(self) -> bool:
        """Returns whether anything changed; a lost game has nothing to pause."""
        if self.paused or self.phase == Phase.OVER:
            return False
        self.paused = True
        return True

    def resume(self) -> bool:
        if not self.paused:
            return False
        self.paused = False
        if self.phase == Phase.SHOWING:
            self.show_sequence()
            self._wait = RESUME_SECONDS
        return True
