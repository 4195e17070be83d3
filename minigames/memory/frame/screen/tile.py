"""A cell, card, block, answer or button."""

from godot import Color, Rect2, Texture2D, Vector2, export, exposed, load, signal
from minigames.memory.frame.rules import NO_CHOICE
from minigames.memory.frame.screen import paint
from minigames.memory.frame.screen.look import Look
from minigames.memory.frame.screen.palette import Tone
from minigames.memory.frame.screen.widget import Widget
from minigames.memory.frame.symbols import COLORS, NONE, SHAPES
from scripts_py.language.speech import say
from scripts_py.settings import SETTINGS

SHAPES_PATH = "res://minigames/memory/art/shapes.png"
MARKS_PATH = "res://minigames/memory/art/marks.png"
CHECK_PATH = "res://minigames/nyuron_color/assets/seaside/icons/check.png"
CROSS_PATH = "res://minigames/nyuron_color/assets/seaside/icons/close.png"
SINK_SECONDS = 0.1
FLIP_SECONDS = 0.14
ICON_WIDTH = 28.0


@exposed
class Tile(Widget):
    pressed = signal(choice=int)
    choice = export(int, default=NO_CHOICE)
    icon = export(Texture2D, default=None)

    def __init__(self) -> None:
        super().__init__()
        self.takes_input = True
        self.look = Look.BUTTON
        self.text = ""
        self.shape = NONE
        self.color = NONE
        self.label = ""  # Names the tile to a screen reader.
        self._sink_left = 0.0
        self._flip_left = 0.0
        self._shapes = load(SHAPES_PATH, Texture2D)
        self._marks = load(MARKS_PATH, Texture2D)
        self._check = load(CHECK_PATH, Texture2D)
        self._cross = load(CROSS_PATH, Texture2D)

    def present(self, look: Look, text: str = "", shape: int = NONE, color: int = NONE) -> None:
        if look == self.look and text == self.text and shape == self.shape and color == self.color:
            return
        if (look == Look.CARD) != (self.look == Look.CARD) and not SETTINGS.reduced_motion:
            self._flip_left = FLIP_SECONDS
            self.set_process(True)
        self.look = look
        self.text = text
        self.shape = shape
        self.color = color
        self.name_as(self.label)
        self.queue_redraw()

    def name_as(self, label: str) -> None:
        self.label = label
        shape = "" if self.shape == NONE else say(SHAPES[self.shape])
        color = "" if self.color == NONE else say(COLORS[self.color])
        self.accessibility_name = ", ".join([part for part in [label, self.text, shape, color] if part != ""])

    def activate(self) -> None:
        self._sink_left = SINK_SECONDS
        self.set_process(True)
        self.pressed.emit(self.choice)

    def _process(self, delta: float) -> None:
        self._sink_left = max(0.0, self._sink_left - delta)
        self._flip_left = max(0.0, self._flip_left - delta)
        self.set_process(self._sink_left > 0.0 or self._flip_left > 0.0)
        self.queue_redraw()

    def _draw(self) -> None:
        tone = self.palette.tone(self.look, self.color)
        width = 1.0 - 0.8 * self._flip_left / FLIP_SECONDS
        self.draw_set_transform(Vector2(self.size.x * (1.0 - width) / 2.0, 0.0), 0.0, Vector2(width, 1.0))
        depth = 2.0 if self.size.y < 44.0 else 3.0
        sunk = depth - 1.0 if self._sink_left > 0.0 else 0.0
        body = self.area().grow_individual(-1.0, -1.0 - sunk, -1.0, -1.0)
        paint.slab(self, body, tone, depth - sunk)
        face = body.grow_individual(-1.0, -1.0, -1.0, sunk - depth - 1.0)
        if self.hovered:
            # An edge, because a wash over the face would cost its text contrast.
            self.draw_rect(face.grow(-1.0), tone.light, False, 2.0)
        self._draw_face(face, tone)
        if self.has_focus():
            paint.focus_ring(self, self.area(), self.palette.focus)

    def _draw_face(self, face: Rect2, tone: Tone) -> None:
        white = Color(1.0, 1.0, 1.0)
        zoom = max(1, min(4, int(min(self.size.x, self.size.y) / 26.0)))
        centre = face.get_center()
        if self.look == Look.CARD:
            self._draw_waves(face, tone.ink)
        elif self.look == Look.PAINTED:
            paint.sprite(self, self._shapes, self.color, centre, max(1, zoom - 1), white)
        elif self.shape != NONE:
            tint = white if self.color == NONE else self.palette.colors[self.color].base
            paint.sprite(self, self._shapes, self.shape, centre, zoom, tint)
            if self.look == Look.SYMBOL:
                paint.sprite(self, self._marks, self.color, face.position + Vector2(7.0, 7.0), 1, tint)
        elif self.icon is not None:
            self._draw_icon_and_text(self.icon, face, tone.ink)
        elif self.text != "":
            paint.write(self, self.text, face, max(1, min(3, int(self.size.y / 22.0))), tone.ink)
        elif self.look == Look.RIGHT or self.look == Look.WRONG:
            verdict = self._check if self.look == Look.RIGHT else self._cross
            paint.sprite(self, verdict, 0, centre, max(1, zoom - 1), white)
        if self.look == Look.WRONG and (self.text != "" or self.shape != NONE):
            paint.sprite(self, self._cross, 0, Vector2(face.end.x - 8.0, face.position.y + 8.0), 1, white)

    def _draw_icon_and_text(self, icon: Texture2D, face: Rect2, ink: Color) -> None:
        centre = face.get_center()
        if self.text != "":
            centre = centre.replace(x=face.position.x + ICON_WIDTH / 2.0 + 4.0)
            paint.write(self, self.text, face.grow_individual(-ICON_WIDTH, 0.0, 0.0, 0.0), 1, ink)
        paint.sprite(self, icon, 0, centre, 1, Color(1.0, 1.0, 1.0))

    def _draw_waves(self, face: Rect2, ink: Color) -> None:
        unit = float(max(1, int(face.size.x / 22.0)))
        corner = (face.get_center() - Vector2(8.0, 6.0) * unit).floor()
        for row in range(3):
            for crest in range(4):
                step = Vector2(crest * 4.0, row * 5.0 + crest % 2)
                self.draw_rect(Rect2(corner + step * unit, Vector2(4.0, 1.0) * unit), ink)
