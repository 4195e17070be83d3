"""The bar and the number that show how much time is left."""

import math

from godot import Label, PanelContainer, ProgressBar, exposed

HURRY_BELOW = 0.25


@exposed
class Countdown(PanelContainer):
    def __init__(self) -> None:
        self.seconds_left = 0

    def _ready(self) -> None:
        self._number = self.get_node("Row/Seconds", Label)
        self._bar = self.get_node("Row/Bar", ProgressBar)

    def present(self, left_ms: float, limit_ms: float, is_deadline: bool) -> None:
        share = max(0.0, left_ms / limit_ms)
        self.seconds_left = max(0, math.ceil(left_ms / 1000.0))
        self._number.text = str(self.seconds_left)
        self._bar.ratio = share
        self._bar.theme_type_variation = "UrgentBar" if is_deadline and share < HURRY_BELOW else ""
