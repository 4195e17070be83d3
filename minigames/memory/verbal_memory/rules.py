"""A word shows: has it been seen in this game, or is it new?"""

from random import Random

from minigames.memory.frame.options.values import Options
from minigames.memory.frame.quiz import QuizRules

SEEN = 0
NEW = 1


class VerbalRules(QuizRules):
    def __init__(self, options: Options, rng: Random) -> None:
        super().__init__(rng)
        self.rounds = options.whole("wordsToShow")
        self.mistakes_allowed = options.whole("maxStrikes") - 1
        self.answer_ms = options.whole("wordDuration")
        self.lead_in_ms = 300
        self.success_ms = 400
        self.failure_ms = 1200
        self.answers = [SEEN, NEW]
        self.unseen = options.words("words")
        self.seen: list[str] = []
        self.word = ""

    def deal(self, rounds_done: int) -> None:
        is_new = not self.seen or (len(self.unseen) > 0 and self.rng.randrange(2) == 0)
        self.right = NEW if is_new else SEEN
        if is_new:
            self.word = self.unseen.pop(self.rng.randrange(len(self.unseen)))
        else:
            # The word just shown is last, and is repeated at once only when there is no other.
            self.word = self.seen.pop(self.rng.randrange(max(1, len(self.seen) - 1)))
        self.seen.append(self.word)
