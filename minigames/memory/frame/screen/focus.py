"""Which widget the keyboard or gamepad is on. Each method takes the widgets that can be used now."""

import math

from godot import Control, Vector2
from minigames.memory.frame.rules import NO_CHOICE
from minigames.memory.frame.screen.slider import DialSlider
from minigames.memory.frame.screen.tile import Tile
from minigames.memory.frame.screen.widget import Widget, centre

PAUSE_BUTTON = "Pause"
GO_BUTTON = "Go"
SIDEWAYS_COST = 2.5


class Focus:
    """The ring is hidden until a key is used. The first key only shows it, so a blind Enter is safe."""

    def __init__(self) -> None:
        self.is_shown = False
        self._chosen: Widget | None = None

    def forget(self) -> None:
        self._chosen = None

    def show_on(self, usable: list[Widget]) -> None:
        self.is_shown = True
        current = self._current(usable)
        if current is not None:
            current.grab_focus()

    def activate(self, usable: list[Widget]) -> None:
        current = self._current(usable)
        was_shown = self.is_shown
        self.show_on(usable)
        if current is not None and (was_shown or _is_frame_button(current)):
            current.activate()

    def nudge(self, usable: list[Widget], steps: int) -> bool:
        current = self._current(usable)
        if not isinstance(current, DialSlider):
            return False
        current.nudge(steps)
        self.show_on(usable)
        return True

    def cycle(self, usable: list[Widget], step: int) -> None:
        stops = _stops(usable)
        current = self._current(usable)
        if self.is_shown and stops:
            self._chosen = stops[0 if current is None else (stops.index(current) + step) % len(stops)]
        self.show_on(usable)

    def move(self, usable: list[Widget], direction: Vector2) -> None:
        current = self._current(usable)
        if self.is_shown and current is not None:
            cheapest = math.inf
            for widget in _stops(usable):
                offset = centre(widget) - centre(current)
                cost = offset.dot(direction) + SIDEWAYS_COST * abs(offset.cross(direction))
                is_ahead = offset.dot(direction) > 1.0
                is_reachable = widget.name != PAUSE_BUTTON or direction == Vector2.UP
                if is_ahead and is_reachable and cost < cheapest:
                    cheapest = cost
                    self._chosen = widget
        self.show_on(usable)

    def _current(self, usable: list[Widget]) -> Widget | None:
        """A place on the board is remembered through a pause; a button of the frame is not."""
        if self._chosen is not None:
            if self._chosen in usable:
                return self._chosen
            if _is_frame_button(self._chosen):
                self._chosen = None
        stops = [widget for widget in _stops(usable) if widget.name != PAUSE_BUTTON]
        return next((widget for widget in stops if widget.name == GO_BUTTON), stops[0] if stops else None)


def _stops(usable: list[Widget]) -> list[Widget]:
    return [widget for widget in usable if widget.focus_mode == Control.FOCUS_ALL]


def _is_frame_button(widget: Widget) -> bool:
    return isinstance(widget, Tile) and widget.choice == NO_CHOICE
