"""Turn two cards at a time; matches stay up."""

from random import Random

from minigames.memory.frame.options.values import Options
from minigames.memory.frame.rules import Rules, Verdict
from minigames.memory.frame.symbols import NONE, SHAPES

MISMATCH_MS = 800.0


class PairsRules(Rules):
    def __init__(self, options: Options, rng: Random) -> None:
        super().__init__(rng)
        self.side = options.whole("gridSize")
        self.pairs = options.cells() // 2
        self.max_attempts = options.whole("maxAttempts")
        self.answer_ms = options.whole("timeLimit")
        self.late_loses = True
        self.faces: list[int] = []  # The centre of an odd grid has none.
        self.matched: list[int] = []
        self.turned: list[int] = []
        self.attempts = 0
        self._mismatch_ms = 0.0

    def deal(self, rounds_done: int) -> None:
        chosen = self.rng.sample(range(len(SHAPES)), self.pairs)
        self.faces = chosen + chosen
        self.rng.shuffle(self.faces)
        if self.side % 2 == 1:
            self.faces.insert(self.pairs, NONE)

    def advance(self, ms: float) -> None:
        if len(self.turned) == 2:
            self._mismatch_ms += ms
            if self._mismatch_ms >= MISMATCH_MS:
                self.turned = []

    def choose(self, choice: int) -> Verdict:
        if not self._is_in_play(choice):
            return Verdict.IGNORED
        if len(self.turned) == 2:
            self.turned = []
        if choice in self.turned:
            return Verdict.IGNORED
        self.turned.append(choice)
        return self._judge_attempt() if len(self.turned) == 2 else Verdict.NEUTRAL

    def achieved(self, rounds_won: int) -> int:
        return len(self.matched) // 2

    def hint(self) -> int:
        cards = [card for card in range(len(self.faces)) if self._is_in_play(card)]
        if len(self.turned) == 1:
            first = self.turned[0]
            cards = [card for card in cards if card != first and self.faces[card] == self.faces[first]]
        return cards[0]

    def _is_in_play(self, card: int) -> bool:
        return self.faces[card] != NONE and card not in self.matched

    def _judge_attempt(self) -> Verdict:
        self.attempts += 1
        self._mismatch_ms = 0.0
        is_match = self.faces[self.turned[0]] == self.faces[self.turned[1]]
        if is_match:
            self.matched.extend(self.turned)
            self.turned = []
        if len(self.matched) == 2 * self.pairs:
            return Verdict.ROUND_WON
        if self.attempts == self.max_attempts:
            return Verdict.OUT_OF_ATTEMPTS
        return Verdict.RIGHT if is_match else Verdict.NEUTRAL
