"""A grid with numbers on some cells."""

from godot import exposed
from minigames.memory.frame.screen.ordering_view import OrderingView
from minigames.memory.numbered_sequence.rules import NumberedRules


@exposed
class NumberedView(OrderingView[NumberedRules]):
    def build(self) -> None:
        self.tiles = self.add_grid(self.rules.side)

    def refresh(self) -> None:
        self.show_numbers(self.tiles)
