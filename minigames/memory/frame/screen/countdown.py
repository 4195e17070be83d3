"""The bar and the number that show how much time is left."""

import math

from godot import Rect2, exposed
from minigames.memory.frame.screen import paint
from minigames.memory.frame.screen.widget import Widget

NUMBER_WIDTH = 30.0
HURRY_BELOW = 0.25


@exposed
class Countdown(Widget):
    def __init__(self) -> None:
        super().__init__()
        self.seconds_left = 0
        self._filled = 0
        self._is_urgent = False

    def present(self, left_ms: float, limit_ms: float, is_deadline: bool) -> None:
        share = max(0.0, left_ms / limit_ms)
        filled = round(share * (self.size.x - NUMBER_WIDTH - 8.0))
        seconds_left = max(0, math.ceil(left_ms / 1000.0))
        is_urgent = is_deadline and share < HURRY_BELOW
        if filled != self._filled or seconds_left != self.seconds_left or is_urgent != self._is_urgent:
            self._filled = filled
            self.seconds_left = seconds_left
            self._is_urgent = is_urgent
            self.queue_redraw()

    def _draw(self) -> None:
        paint.slab(self, self.area(), self.palette.paper, 1.0)
        number = Rect2(0.0, 0.0, NUMBER_WIDTH + 4.0, self.size.y)
        paint.write(self, str(self.seconds_left), number, 1, self.palette.paper.ink)
        if self._filled >= 6:
            bar = Rect2(NUMBER_WIDTH + 4.0, 4.0, float(self._filled), self.size.y - 9.0)
            paint.slab(self, bar, self.palette.wrong if self._is_urgent else self.palette.go, 1.0)
