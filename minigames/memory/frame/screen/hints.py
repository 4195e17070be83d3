"""What a perfect player would touch next. The demonstration and autoplay both follow it."""

from minigames.memory.frame.rules import Rules
from minigames.memory.frame.screen.slider import DialSlider
from minigames.memory.frame.screen.tile import Tile
from minigames.memory.frame.screen.widget import Widget


def next_to_touch(widgets: list[Widget], rules: Rules) -> Widget | None:
    """A slider that is off its target, or else the right tile."""
    for widget in widgets:
        if isinstance(widget, DialSlider) and widget.dial.value != widget.dial.target:
            return widget
    right = rules.hint()
    for widget in widgets:
        if isinstance(widget, Tile) and widget.choice == right:
            return widget
    return None
