"""A label of plain text. It shrinks from the size that its scene gives it, and at last is cut short."""

from godot import HORIZONTAL_ALIGNMENT_CENTER, Label, TextServer, Vector2, exposed

FONT_SIZES = [48, 32, 24, 16, 12, 10, 8]
LARGEST_BROKEN_WORD = 16
MOST_LETTERS = 600
WRAP_ANYWHERE = TextServer.BREAK_MANDATORY | TextServer.BREAK_WORD_BOUND | TextServer.BREAK_ADAPTIVE


@exposed
class Plate(Label):
    def _ready(self) -> None:
        self._largest = self.get_theme_font_size("font_size")
        self.resized.connect(self.fit)
        self.fit()

    def present(self, text: str) -> None:
        shown = text if len(text) <= MOST_LETTERS else text[:MOST_LETTERS] + "…"
        if shown != self.text:
            self.text = shown
            self.fit()

    def fit(self) -> None:
        room = self.size - self.get_theme_stylebox("normal").get_minimum_size()
        sizes = (size for size in FONT_SIZES if size <= self._largest and self._fits(room, size))
        self.add_theme_font_size_override("font_size", next(sizes, FONT_SIZES[-1]))

    def _fits(self, room: Vector2, font_size: int) -> bool:
        breaks = WRAP_ANYWHERE if font_size <= LARGEST_BROKEN_WORD else TextServer.BREAK_WORD_BOUND
        needed = self.get_theme_font("font").get_multiline_string_size(
            self.text, HORIZONTAL_ALIGNMENT_CENTER, room.x, font_size, -1, breaks
        )
        return needed.x <= room.x and needed.y <= room.y
