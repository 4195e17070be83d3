"""Rules for games that end each round with one multiple-choice question."""

from random import Random

from minigames.memory.frame.rules import Rules, Verdict

ANSWERS = 4


class QuizRules(Rules):
    """A choice is a position in `answers`; `right` is the position of the true one."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self.answers: list[int] = []
        self.right = 0
        self.failure_ms = 2500  # Long enough to check the answer against the board.

    def choose(self, choice: int) -> Verdict:
        return Verdict.ROUND_WON if choice == self.right else Verdict.ROUND_FAILED

    def hint(self) -> int:
        return self.right
