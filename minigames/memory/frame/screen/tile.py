"""A cell, card, block, answer or button. Its looks are the theme's variations of Button."""

from godot import (
    HORIZONTAL_ALIGNMENT_CENTER,
    AtlasTexture,
    Button,
    Color,
    Control,
    Rect2,
    Texture2D,
    TextureRect,
    Vector2,
    export,
    exposed,
    signal,
)
from minigames.memory.frame.rules import NO_CHOICE
from minigames.memory.frame.screen.look import Look, variation_for
from minigames.memory.frame.symbols import COLORS, NONE, SHAPES
from scripts_py.language.speech import say
from scripts_py.settings import SETTINGS

SINK_SECONDS = 0.1
FLIP_SECONDS = 0.14
FONT_SIZE = 16


@exposed
class Tile(Button):
    chosen = signal(choice=int)
    choice = export(int, default=NO_CHOICE)
    takes_input = export(bool, default=True)

    def __init__(self) -> None:
        self.look = Look.BUTTON
        self.shape = NONE
        self.color = NONE
        self.label = ""  # Names the tile to a screen reader.
        self.hotkey = 0
        self._sink_left = 0.0
        self._flip_left = 0.0

    def _ready(self) -> None:
        self.set_process(False)
        if not self.takes_input:
            self.make_picture()

    def _pressed(self) -> None:
        """By a screen reader. All else comes from the router."""
        self.activate()

    def make_picture(self) -> None:
        self.takes_input = False
        self.focus_mode = Control.FOCUS_NONE
        self.mouse_filter = Control.MOUSE_FILTER_IGNORE

    def present(self, look: Look, text: str = "", shape: int = NONE, color: int = NONE) -> None:
        if look == self.look and text == self.text and shape == self.shape and color == self.color:
            return
        if (look == Look.CARD) != (self.look == Look.CARD) and not SETTINGS.reduced_motion:
            self._flip_left = FLIP_SECONDS
            self._process(0.0)
        self.look = look
        self.text = text
        self.shape = shape
        self.color = color
        self.theme_type_variation = variation_for(look, color)
        self.name_as(self.label)
        self._fit()

    def name_as(self, label: str) -> None:
        self.label = label
        shape = "" if self.shape == NONE else say(SHAPES[self.shape])
        color = "" if self.color == NONE else say(COLORS[self.color])
        self.accessibility_name = ", ".join(part for part in [label, self.text, shape, color] if part)

    def activate(self) -> None:
        self._sink_left = SINK_SECONDS
        self.set_process(True)
        self.chosen.emit(self.choice)

    def _process(self, delta: float) -> None:
        self._sink_left = max(0.0, self._sink_left - delta)
        self._flip_left = max(0.0, self._flip_left - delta)
        self.set_process(self._sink_left > 0.0 or self._flip_left > 0.0)
        self.pivot_offset = Vector2(self.size.x / 2.0, self.size.y)
        height = 1.0 - 2.0 / self.size.y if self._sink_left > 0.0 else 1.0
        self.scale = Vector2(1.0 - 0.8 * self._flip_left / FLIP_SECONDS, height)

    def _fit(self) -> None:
        """Pixel art is crisp only at whole multiples of its size."""
        if not self.is_node_ready():
            return
        zoom = max(1, min(4, int(min(self.size.x, self.size.y) / 26.0)))
        tint = Color.WHITE if self.color == NONE else self.get_theme_color(f"color_{self.color}", "Tile")
        is_bare = self.text == "" and self.icon is None
        if self.look == Look.CARD:
            waves = self.get_theme_icon("waves", "Tile")
            self._show(
                "Picture", waves, max(1, int(self.size.x / 24.0)), self.get_theme_color("waves", "Tile")
            )
        elif self.look == Look.PAINTED:
            self._show("Picture", self._cell("shapes", self.color), max(1, zoom - 1), Color.WHITE)
        elif self.shape != NONE:
            self._show("Picture", self._cell("shapes", self.shape), zoom, tint)
        elif is_bare and self.look in (Look.RIGHT, Look.WRONG):
            verdict = self.get_theme_icon("right" if self.look == Look.RIGHT else "wrong", "Tile")
            self._show("Picture", verdict, max(1, zoom - 1), Color.WHITE)
        else:
            self._show("Picture", None, 1, tint)
        self._show("Mark", self._cell("marks", self.color) if self.look == Look.SYMBOL else None, 1, tint)
        self.get_node("Cross", Control).visible = self.look == Look.WRONG and (
            self.shape != NONE or not is_bare
        )
        if self.text != "" and self.icon is None:
            self._fit_text()

    def _fit_text(self) -> None:
        font, size = self.get_theme_font("font"), FONT_SIZE * max(1, min(3, int(self.size.y / 22.0)))
        room = self.size.x - self.get_theme_stylebox("normal").get_minimum_size().x
        while (
            size > FONT_SIZE
            and font.get_string_size(self.text, HORIZONTAL_ALIGNMENT_CENTER, -1, size).x > room
        ):
            size -= FONT_SIZE
        if size != self.get_theme_font_size("font_size"):
            self.add_theme_font_size_override("font_size", size)

    def _cell(self, strip: str, index: int) -> Texture2D:
        cell = AtlasTexture()
        cell.atlas = texture = self.get_theme_icon(strip, "Tile")
        side = float(texture.get_height())
        cell.region = Rect2(side * index, 0.0, side, side)
        return cell

    def _show(self, child: str, texture: Texture2D | None, zoom: int, tint: Color) -> None:
        picture = self.get_node(child, TextureRect)
        picture.texture = texture
        picture.self_modulate = tint
        picture.pivot_offset = picture.size / 2.0
        picture.scale = Vector2(zoom, zoom)
