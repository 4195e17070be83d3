"""A slider for one dial of the rules."""

from godot import Color, Rect2, Vector2, exposed, signal
from minigames.memory.frame.rules import Dial
from minigames.memory.frame.screen import paint
from minigames.memory.frame.screen.widget import Widget

KNOB = Vector2(12.0, 28.0)
TRACK_HEIGHT = 16.0


@exposed
class DialSlider(Widget):
    moved = signal(value=int)
    confirmed = signal()

    def __init__(self) -> None:
        super().__init__()
        self.takes_input = True
        self.dial = Dial(1, 1)
        self.title = ""
        self.shades: list[Color] = []  # The track, from left to right.
        self.marker = -1  # A value to point out on the track.

    def point_for(self, value: int) -> Vector2:
        x = KNOB.x / 2.0 + (self.size.x - KNOB.x) * value / self.dial.top
        return Vector2(x, self.size.y - KNOB.y / 2.0 - 4.0)

    def touch(self, point: Vector2) -> None:
        self.drag(point)

    def drag(self, point: Vector2) -> None:
        self.moved.emit(round((point.x - KNOB.x / 2.0) / (self.size.x - KNOB.x) * self.dial.top))

    def nudge(self, steps: int) -> bool:
        self.moved.emit(self.dial.value + steps * self.dial.fine_step)
        return True

    def activate(self) -> None:
        self.confirmed.emit()

    def _draw(self) -> None:
        ink = self.palette.paper.ink
        paint.write(self, self.title, Rect2(0.0, 2.0, self.size.x, 14.0), 1, ink)
        left = self.point_for(0)
        track = Rect2(left.x, left.y - TRACK_HEIGHT / 2.0, self.size.x - KNOB.x, TRACK_HEIGHT)
        paint.rounded(self, track.grow(2.0), ink)
        for index in range(len(self.shades)):
            start = track.size.x * index / len(self.shades)
            self.draw_rect(track.grow_individual(-float(round(start)), 0.0, 0.0, 0.0), self.shades[index])
        if self.marker >= 0:
            pin = Vector2(6.0, KNOB.y + 6.0)
            paint.slab(
                self, Rect2((self.point_for(self.marker) - pin / 2.0).floor(), pin), self.palette.go, 1.0
            )
        knob = Rect2((self.point_for(self.dial.value) - KNOB / 2.0).floor(), KNOB)
        paint.slab(self, knob, self.palette.lit if self.hovered else self.palette.button, 2.0)
        if self.has_focus():
            paint.focus_ring(self, knob.grow(4.0), self.palette.focus)
