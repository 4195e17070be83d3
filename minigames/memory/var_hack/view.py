"""Blocks afloat in a pool."""

from godot import Rect2, Vector2, exposed
from minigames.memory.frame import texts
from minigames.memory.frame.screen.ordering_view import OrderingView
from minigames.memory.var_hack.rules import BLOCK, UNITS_PER_PIXEL, DriftRules
from scripts_py.language.speech import say_count


@exposed
class DriftView(OrderingView[DriftRules]):
    def build(self) -> None:
        self.get_node("Samples").free()
        side = BLOCK / UNITS_PER_PIXEL
        area = Rect2(0.0, 0.0, side, side)
        self.tiles = [self.add_tile(f"Cell{block}", area, block) for block in range(self.rules.places)]
        for tile in self.tiles:
            tile.name_as(say_count(texts.CELL, tile.choice + 1))

    def progress(self) -> str:
        return say_count(texts.FOUND, self.rules.found, self.rules.length)

    def refresh(self) -> None:
        for tile in self.tiles:
            block = self.rules.blocks[tile.choice]
            tile.position = Vector2(block.x // UNITS_PER_PIXEL, block.y // UNITS_PER_PIXEL)
        self.show_numbers(self.tiles)

    def _draw(self) -> None:
        color = self.get_theme_color("ripple", "Water")
        for ripple in range(28):
            corner = Vector2(10 + ripple * 97 % 232, 12 + ripple * 9)
            self.draw_rect(Rect2(corner, Vector2(6.0, 1.0)), color)
            self.draw_rect(Rect2(corner + Vector2(6.0, 1.0), Vector2(5.0, 1.0)), color)
