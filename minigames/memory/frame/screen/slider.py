"""A slider for one dial of the rules."""

from godot import (
    Color,
    Gradient,
    GradientTexture1D,
    HSlider,
    PackedColorArray,
    PackedFloat32Array,
    TextureRect,
    Vector2,
    exposed,
    signal,
)
from minigames.memory.frame.rules import Dial


@exposed
class DialSlider(HSlider):
    moved = signal(value=int)
    confirmed = signal()

    def __init__(self) -> None:
        self.takes_input = True
        self.dial = Dial(1, 1)

    def _ready(self) -> None:
        # Only a screen reader sets the value. All else comes from the router.
        self.value_changed.connect(lambda value: self.moved.emit(round(value)))

    def make_picture(self) -> None:
        self.takes_input = False
        self.focus_mode = HSlider.FOCUS_NONE
        self.mouse_filter = HSlider.MOUSE_FILTER_IGNORE

    def present(self, shows_target: bool) -> None:
        self.set_value_no_signal(self.dial.value)
        pin = self.get_node("Pin", TextureRect)
        pin.visible = shows_target
        if shows_target:
            pin.texture = self.get_theme_icon("pin")
            pin.position = (self.point_for(self.dial.target) - pin.size / 2.0).floor()

    def paint_track(self, shades: list[Color]) -> None:
        """From left to right."""
        gradient, texture = Gradient(), GradientTexture1D()
        gradient.offsets = PackedFloat32Array([index / (len(shades) - 1) for index in range(len(shades))])
        gradient.colors = PackedColorArray(shades)
        texture.gradient = gradient
        self.get_node("Track", TextureRect).texture = texture

    def point_for(self, value: int) -> Vector2:
        knob = self._knob_width()
        return Vector2(knob / 2.0 + (self.size.x - knob) * value / self.dial.top, self.size.y / 2.0)

    def drag(self, point: Vector2) -> None:
        knob = self._knob_width()
        self.moved.emit(round((point.x - knob / 2.0) / (self.size.x - knob) * self.dial.top))

    def nudge(self, steps: int) -> None:
        self.moved.emit(self.dial.value + steps * self.dial.fine_step)

    def activate(self) -> None:
        self.confirmed.emit()

    def _knob_width(self) -> float:
        return self.get_theme_icon("grabber").get_size().x
