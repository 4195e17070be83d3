"""The contract between the frame and a game's rules."""

from dataclasses import dataclass
from enum import Enum
from random import Random

NO_CHOICE = -1


class Verdict(Enum):
    IGNORED = 0
    NEUTRAL = 1  # A move that is neither right nor wrong, like turning a card.
    RIGHT = 2
    ROUND_WON = 3
    SLIP = 4  # A mistake after which the round goes on.
    ROUND_FAILED = 5  # A mistake that ends the round.
    OUT_OF_ATTEMPTS = 6


@dataclass
class Dial:
    """A whole number from 0 to `top` that the player sets with a slider."""

    top: int
    fine_step: int
    value: int = 0
    target: int = 0


class Rules:
    """One stage of a game. A subclass sets the fields it needs, and overrides `deal`, `choose` and `hint`.

    The session owns the phases, the clocks and the count of mistakes; rules only deal and judge.
    """

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.rounds = 1
        self.mistakes_allowed = 0
        self.mistakes_per_round = False
        self.study_ms = 0
        self.answer_ms = 0  # 0 is no clock.
        self.late_loses = False  # Otherwise being late fails the round, as a mistake.
        self.lead_in_ms = 600
        self.success_ms = 800
        self.failure_ms = 1500
        self.dials: list[Dial] = []

    def deal(self, rounds_done: int) -> None:
        """Draws fresh content for the round that follows `rounds_done` won ones."""
        raise NotImplementedError

    def choose(self, choice: int) -> Verdict:
        """Judges a tap. What the number means (a cell, an answer, a button) is up to the game."""
        raise NotImplementedError

    def hint(self) -> int:
        """A right next choice, once every dial is at its target. Autoplay follows it."""
        raise NotImplementedError

    def achieved(self, rounds_won: int) -> int:
        """Asked after each choice. The progress page charts a game's highest."""
        return rounds_won

    def next_round(self, rounds_done: int) -> None:
        self.deal(rounds_done)

    def retry(self, rounds_done: int) -> None:
        self.deal(rounds_done)

    def advance(self, ms: float) -> None:
        """Moves whatever moves by itself while the player studies or answers."""
