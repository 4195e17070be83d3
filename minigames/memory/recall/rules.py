"""A path lights cell by cell; tap it back. Each round adds a cell."""

from random import Random

from minigames.memory.frame.options.values import Options
from minigames.memory.frame.playback import PlaybackRules
from minigames.memory.frame.rules import Verdict

SHORTEST_STEP_MS = 350
GAP_MS = 80
TWISTS_PER_CELL = 15


class RecallRules(PlaybackRules):
    def __init__(self, options: Options, rng: Random) -> None:
        lit_ms = options.whole("showMs")
        step_ms = max(SHORTEST_STEP_MS, lit_ms + GAP_MS)
        super().__init__(rng, options.whole("gridSize"), options.whole("startLength"), lit_ms, step_ms)
        self.rounds = options.whole("rounds")
        self.mistakes_allowed = options.whole("mistakesAllowed")
        self.answer_ms = options.whole("timeLimit")

    def choose(self, choice: int) -> Verdict:
        if choice in self.sequence[: self.entered]:
            return Verdict.IGNORED
        return super().choose(choice)

    def draw_sequence(self, length: int) -> list[int]:
        """Cuts the path from one that covers the whole grid, so it can never run into a dead end."""
        tour = self._zigzag()
        for _ in range(TWISTS_PER_CELL * len(tour)):
            tour = self._twisted(tour)
        start = self.rng.randint(0, len(tour) - length)
        return tour[start : start + length]

    def _zigzag(self) -> list[int]:
        tour: list[int] = []
        for row in range(self.side):
            for step in range(self.side):
                tour.append(row * self.side + (step if row % 2 == 0 else self.side - 1 - step))
        return tour

    def _twisted(self, tour: list[int]) -> list[int]:
        """The backbite move: join one end to a neighbour, and cut the link that would close a loop."""
        if self.rng.randrange(2) == 0:
            tour.reverse()
        joint = tour.index(self.rng.choice(self._neighbours(tour[0])))
        head = tour[:joint]
        head.reverse()
        return head + tour[joint:]

    def _neighbours(self, cell: int) -> list[int]:
        found: list[int] = []
        if cell % self.side > 0:
            found.append(cell - 1)
        if cell % self.side < self.side - 1:
            found.append(cell + 1)
        if cell >= self.side:
            found.append(cell - self.side)
        if cell < self.side * (self.side - 1):
            found.append(cell + self.side)
        return found
