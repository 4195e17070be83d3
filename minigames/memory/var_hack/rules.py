"""Numbered blocks drift and go blank; tap them in order."""

from dataclasses import dataclass
from random import Random

from minigames.memory.frame.options.values import Options
from minigames.memory.frame.ordering import OrderingRules

# Whole hundredths of a pixel and a fixed step make the motion the same at any frame rate.
UNITS_PER_PIXEL = 100
FIELD = 26400
BLOCK = 4400
STEP_MS = 20.0
SLOWEST = 18
FASTEST = 42
LANES = 4


@dataclass
class Block:
    x: int
    y: int
    dx: int
    dy: int


class DriftRules(OrderingRules):
    def __init__(self, options: Options, rng: Random) -> None:
        super().__init__(rng, options.whole("blocks"), options.whole("blocks"))
        self.study_ms = options.whole("memorizeTime")
        self.answer_ms = options.whole("speed") * 1000
        self.mistakes_allowed = options.whole("mistakesAllowed")
        self.blocks: list[Block] = []
        self._unspent_ms = 0.0

    def deal(self, rounds_done: int) -> None:
        super().deal(rounds_done)
        lane = FIELD // LANES
        self.blocks = []
        for spot in self.rng.sample(range(LANES * LANES), self.places):
            x = spot % LANES * lane + self.rng.randint(0, lane - BLOCK)
            y = spot // LANES * lane + self.rng.randint(0, lane - BLOCK)
            self.blocks.append(Block(x, y, self._draw_speed(), self._draw_speed()))

    def advance(self, ms: float) -> None:
        self._unspent_ms += ms
        while self._unspent_ms >= STEP_MS:
            self._unspent_ms -= STEP_MS
            for block in self.blocks:
                self._move(block)

    def _draw_speed(self) -> int:
        speed = self.rng.randint(SLOWEST, FASTEST)
        return speed if self.rng.randrange(2) == 0 else -speed

    def _move(self, block: Block) -> None:
        """A step that would overlap is never taken: the block turns round on that axis."""
        if self._is_free(block, block.x + block.dx, block.y):
            block.x += block.dx
        else:
            block.dx = -block.dx
        if self._is_free(block, block.x, block.y + block.dy):
            block.y += block.dy
        else:
            block.dy = -block.dy

    def _is_free(self, block: Block, x: int, y: int) -> bool:
        if x < 0 or y < 0 or x > FIELD - BLOCK or y > FIELD - BLOCK:
            return False
        return not any(
            abs(other.x - x) < BLOCK and abs(other.y - y) < BLOCK
            for other in self.blocks
            if other is not block
        )
