"""One crab: reports taps, and lights up and sings when told to."""

import math

from godot import (
    MOUSE_BUTTON_LEFT,
    AnimatedSprite2D,
    Area2D,
    AudioStreamPlayer,
    Color,
    InputEvent,
    InputEventMouseButton,
    InputEventScreenTouch,
    Node,
    Viewport,
    export,
    exposed,
    signal,
)
from minigames.nyuron_color.scripts.any_crab import freeze
from minigames.nyuron_color.scripts.rules import ROUNDING
from scripts_py.device.comfort import settings_for

FLASH_SECONDS = 0.3
BLINK_SECONDS = 0.05  # The dark gap that sets a second flash apart from one still showing.
SWELL = 0.2


@exposed
class Crab(Area2D):
    crab_pressed = signal(color=str)
    flashed = signal(color=str)
    color_name = export(str, default="red")
    glow = export(float, default=1.3)

    def __init__(self) -> None:
        # Seconds into the flash; negative during the gap before it.
        self._flash_time = FLASH_SECONDS
        self._flash_is_new = False

    def _ready(self) -> None:
        self.sprite = self.get_node("AnimatedSprite2D", AnimatedSprite2D)
        self.voice = self.get_node("AudioStreamPlayer", AudioStreamPlayer)
        self._resting_scale = self.sprite.scale
        self._resting_tint = self.sprite.modulate
        self.sprite.play("idle")

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_DISABLED and self._flash_time < FLASH_SECONDS:
            self._end_flash()

    def _process(self, delta: float) -> None:
        if self._flash_is_new:
            # This frame's delta passed before the flash began; on a slow frame it would swallow the gap.
            self._flash_is_new = False
        elif self._flash_time < FLASH_SECONDS:
            self._flash_time += delta + ROUNDING
            if self._flash_time < FLASH_SECONDS:
                self._show_flash()
            else:
                self._end_flash()

    def _input_event(self, viewport: Viewport, event: InputEvent, shape_idx: int) -> None:
        # A touch also arrives as an emulated click, and a click may arrive as an emulated touch.
        if not event.is_pressed() or event.device == InputEvent.DEVICE_ID_EMULATION:
            return
        clicked = isinstance(event, InputEventMouseButton) and event.button_index == MOUSE_BUTTON_LEFT
        if clicked or isinstance(event, InputEventScreenTouch):
            self.crab_pressed.emit(self.color_name)

    def _flash(self) -> None:
        self._flash_time = -BLINK_SECONDS if self._is_lit() else 0.0
        self._flash_is_new = True
        self._show_flash()
        if settings_for(self).sound:
            self.voice.play()
        self.flashed.emit(self.color_name)

    def _end_flash(self) -> None:
        self._flash_time = FLASH_SECONDS
        self._show_flash()
        self.voice.stop()

    def set_frozen(self, frozen: bool) -> None:
        freeze(self, frozen)

    def _is_lit(self) -> bool:
        return 0.0 <= self._flash_time < FLASH_SECONDS

    def _show_flash(self) -> None:
        lit = self._is_lit()
        swells = lit and not settings_for(self).reduced_motion
        size = 1.0 + SWELL * math.sin(math.pi * self._flash_time / FLASH_SECONDS) if swells else 1.0
        brightness = self.glow if lit else 1.0
        self.sprite.play("talk" if lit else "idle")
        self.sprite.scale = self._resting_scale * size
        self.sprite.modulate = self._resting_tint * Color(brightness, brightness, brightness)
