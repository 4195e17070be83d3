"""A bar for each recent game, the newest on the right, over a band that marks the typical range."""

from godot import HORIZONTAL_ALIGNMENT_CENTER, Color, Control, Label, Rect2, Vector2, exposed

MOST_BARS = 10
GUIDE_LOW = 4
GUIDE_HIGH = 5
LEAST_TOP = 6
NUMBER_HEIGHT = 17.0
FONT_SIZE = 16
INK = Color(0.169, 0.137, 0.278)
PAPER = Color(1.0, 1.0, 1.0)
BAR = Color(0.0, 0.447, 0.698)
BAND = Color(0.725, 0.969, 0.784)
BAND_EDGE = Color(0.016, 0.459, 0.384)


@exposed
class Chart(Control):
    def __init__(self) -> None:
        self.results: list[int] = []
        self.has_guide = False
        self._top = LEAST_TOP

    def present(self, results: list[int], has_guide: bool, top: int = LEAST_TOP) -> None:
        self.results = results[-MOST_BARS:]
        self.has_guide = has_guide
        self._top = max([1, top, *self.results])
        self.get_node("Empty", Label).visible = not results
        self.accessibility_description = ", ".join([str(result) for result in self.results])
        self.queue_redraw()

    def height_of(self, result: int) -> float:
        """The y of a bar's top."""
        base = self.size.y - NUMBER_HEIGHT
        return base - round((base - 4.0) * result / self._top)

    def _draw(self) -> None:
        base = self.height_of(0)
        self.draw_rect(Rect2(Vector2.ZERO, self.size), INK)
        self.draw_rect(Rect2(Vector2.ZERO, self.size).grow(-1.0), PAPER)
        if self.has_guide:
            top = self.height_of(GUIDE_HIGH)
            band = Rect2(1.0, top, self.size.x - 2.0, self.height_of(GUIDE_LOW) - top)
            self.draw_rect(band.grow_individual(0.0, 1.0, 0.0, 1.0), BAND_EDGE)
            self.draw_rect(band, BAND)
        pitch = float(int(self.size.x - 2.0) // MOST_BARS)
        font = self.get_theme_default_font()
        for index in range(len(self.results)):
            left = 1.0 + pitch * index
            top = self.height_of(self.results[index])
            self.draw_rect(Rect2(left + 4.0, top - 1.0, pitch - 8.0, base - top + 1.0), INK)
            self.draw_rect(Rect2(left + 5.0, top, pitch - 10.0, base - top), BAR)
            corner = Vector2(left, self.size.y - 4.0)
            number = str(self.results[index])
            self.draw_string(font, corner, number, HORIZONTAL_ALIGNMENT_CENTER, pitch, FONT_SIZE, INK)
        self.draw_rect(Rect2(0.0, base, self.size.x, 1.0), INK)
