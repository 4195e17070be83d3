"""Rules for games that light cells one by one and ask for them back in order."""

from random import Random

from minigames.memory.frame.rules import NO_CHOICE, Rules, Verdict


class PlaybackRules(Rules):
    """One sequence is dealt whole. Each round shows one more cell of it, and a mistake replays it."""

    def __init__(self, rng: Random, side: int, first_length: int, lit_ms: int, step_ms: int) -> None:
        super().__init__(rng)
        self.side = side
        self.first_length = first_length
        self.lit_ms = lit_ms
        self.step_ms = step_ms
        self.sequence: list[int] = []
        self.length = first_length
        self.entered = 0

    def draw_sequence(self, length: int) -> list[int]:
        raise NotImplementedError

    def deal(self, rounds_done: int) -> None:
        self.sequence = self.draw_sequence(self.first_length + self.rounds - 1)
        self.retry(rounds_done)

    def next_round(self, rounds_done: int) -> None:
        self.retry(rounds_done)

    def retry(self, rounds_done: int) -> None:
        self.length = self.first_length + rounds_done
        self.entered = 0
        self.study_ms = self.length * self.step_ms

    def lit_cell(self, study_ms: float) -> int:
        """The cell that is lit this far into the playback."""
        step = int(study_ms / self.step_ms)
        if step >= self.length or study_ms - step * self.step_ms >= self.lit_ms:
            return NO_CHOICE
        return self.sequence[step]

    def choose(self, choice: int) -> Verdict:
        if choice != self.hint():
            return Verdict.ROUND_FAILED
        self.entered += 1
        return Verdict.ROUND_WON if self.entered == self.length else Verdict.RIGHT

    def achieved(self, rounds_won: int) -> int:
        return self.entered

    def hint(self) -> int:
        return self.sequence[self.entered]
