"""A rolling wave that shows when a tone sounds. Its shape never depends on the pitch, which must be heard."""

import math

from godot import Control, Rect2, exposed
from scripts_py.settings import SETTINGS

BAR_PITCH = 8


@exposed
class Scope(Control):
    def __init__(self) -> None:
        self.is_sounding = False
        self.is_target = False
        self._swell = 0.0
        self._roll = 0.0

    def _process(self, delta: float) -> None:
        swell = min(1.0, max(0.0, self._swell + (delta if self.is_sounding else -delta) * 6.0))
        if swell > 0.0 or self._swell > 0.0:
            self._swell = swell
            self._roll += 0.0 if SETTINGS.reduced_motion else delta * 5.0
            self.queue_redraw()

    def _draw(self) -> None:
        color = self.get_theme_color("target" if self.is_target else "attempt", "Scope")
        bars = int(self.size.x - 12.0) // BAR_PITCH
        for bar in range(bars):
            envelope = math.sin(math.pi * (bar + 0.5) / bars)
            ripple = 0.6 + 0.4 * math.sin(bar * 0.7 - self._roll)
            half = 2 + int(self._swell * envelope * ripple * (self.size.y / 2.0 - 9.0))
            self.draw_rect(Rect2(8 + bar * BAR_PITCH, int(self.size.y / 2.0) - 1 - half, 5, 2 * half), color)
