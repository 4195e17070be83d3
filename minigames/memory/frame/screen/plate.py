"""A slab that holds plain text, an icon, or nothing."""

from godot import (
    HORIZONTAL_ALIGNMENT_CENTER,
    VERTICAL_ALIGNMENT_CENTER,
    Color,
    Control,
    Label,
    Node,
    Rect2,
    TextServer,
    Texture2D,
    Vector2,
    export,
    exposed,
)
from minigames.memory.frame.screen import paint
from minigames.memory.frame.screen.palette import Palette, Tone
from minigames.memory.frame.screen.widget import Widget

FONT_SIZES = [48, 32, 24, 16, 12, 10, 8]
MOST_LETTERS = 600
ICON_WIDTH = 28.0
WRAP_ANYWHERE = TextServer.BREAK_MANDATORY | TextServer.BREAK_WORD_BOUND | TextServer.BREAK_ADAPTIVE


@exposed
class Plate(Widget):
    """The text shrinks to fit, then breaks inside words, and at last ends in an ellipsis."""

    largest_font = export(int, default=16)
    has_slab = export(bool, default=True)

    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self._icon: Texture2D | None = None
        self._tone = self.palette.paper
        self._label = Label()
        self._label.name = "Text"
        self._label.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
        self._label.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
        self._label.vertical_alignment = VERTICAL_ALIGNMENT_CENTER
        self._label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
        self._label.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
        self._label.clip_text = True
        self.add_child(self._label)

    def _ready(self) -> None:
        self.mouse_filter = Control.MOUSE_FILTER_IGNORE
        self.resized.connect(self._fit)

    def use_palette(self, palette: Palette) -> None:
        super().use_palette(palette)
        self.use_tone(palette.paper)

    def use_tone(self, tone: Tone) -> None:
        if tone is not self._tone:
            self._tone = tone
            self._label.add_theme_color_override("font_color", tone.ink)
            self.queue_redraw()

    def present(self, text: str, icon: Texture2D | None = None) -> None:
        if text == self.text and icon is self._icon:
            return
        self.text = text
        self._icon = icon
        self._label.text = text if len(text) <= MOST_LETTERS else text[:MOST_LETTERS] + "…"
        self._fit()
        self.queue_redraw()

    def _fit(self) -> None:
        indent = 0.0 if self._icon is None else ICON_WIDTH
        room = self.area().grow_individual(-4.0 - indent, -1.0, -4.0, -3.0)
        chosen = FONT_SIZES[-1]
        for font_size in FONT_SIZES:
            if font_size <= self.largest_font and self._fits(room, font_size):
                chosen = font_size
                break
        self._label.add_theme_font_size_override("font_size", chosen)
        self._label.position = room.position
        self._label.size = room.size

    def _fits(self, room: Rect2, font_size: int) -> bool:
        font = self.get_theme_default_font()
        breaks = WRAP_ANYWHERE if font_size <= paint.FONT_SIZE else TextServer.BREAK_WORD_BOUND
        needed = font.get_multiline_string_size(
            self._label.text, HORIZONTAL_ALIGNMENT_CENTER, room.size.x, font_size, -1, breaks
        )
        return needed.x <= room.size.x and needed.y <= room.size.y

    def _draw(self) -> None:
        if self.has_slab:
            paint.slab(self, self.area(), self._tone, 2.0)
        if self._icon is not None:
            centre = Vector2(4.0 + ICON_WIDTH / 2.0, self.size.y / 2.0 - 1.0)
            paint.sprite(self, self._icon, 0, centre, 1, Color(1.0, 1.0, 1.0))
