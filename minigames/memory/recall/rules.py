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
        rows = [list(range(start, start + self.side)) for start in range(0, self.side**2, self.side)]
        return [cell for number, row in enumerate(rows) for cell in (row[::-1] if number % 2 else row)]

    def _twisted(self, tour: list[int]) -> list[int]:
        """The backbite move: join one end to a neighbour, and cut the link that would close a loop."""
        if self.rng.randrange(2) == 0:
            tour.reverse()
        joint = tour.index(self.rng.choice(self._neighbours(tour[0])))
        return tour[:joint][::-1] + tour[joint:]

    def _neighbours(self, cell: int) -> list[int]:
        row, column = divmod(cell, self.side)
        beside = [(row, column - 1), (row, column + 1), (row - 1, column), (row + 1, column)]
        return [y * self.side + x for y, x in beside if 0 <= y < self.side and 0 <= x < self.side]
