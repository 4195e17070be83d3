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
    Vector2,
    Viewport,
    export,
    exposed,
    signal,
)
from minigames.nyuron_color.scripts.rules import ROUNDING
from scripts_py.device.comfort import play_sound
from scripts_py.settings import SETTINGS

FLASH_SECONDS = 0.3
BLINK_SECONDS = 0.05  # The dark gap that sets a second flash apart from one still showing.
SWELL = 0.2
GLOW = 1.15


@exposed
class Crab(Area2D):
    crab_pressed = signal(color=str)
    flashed = signal(color=str)
    color_name = export(str, default="red")

    def __init__(self) -> None:
        # Seconds into the flash; negative during the gap before it.
        self._flash_time = FLASH_SECONDS
        self._flash_is_new = False

    def _ready(self) -> None:
        self.sprite = self.get_node("AnimatedSprite2D", AnimatedSprite2D)
        self.voice = self.get_node("AudioStreamPlayer", AudioStreamPlayer)

    def _process(self, delta: float) -> None:
        if self._flash_is_new:
            # This frame's delta passed before the flash began; on a slow frame it would swallow the gap.
            self._flash_is_new = False
        elif self._flash_time < FLASH_SECONDS:
            self._flash_time += delta + ROUNDING
            self._show_flash()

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
        play_sound(self.voice)
        self.flashed.emit(self.color_name)

    def set_frozen(self, frozen: bool) -> None:
        self.input_pickable = not frozen
        self.set_process(not frozen)
        if frozen:
            self._flash_time = FLASH_SECONDS
            self._show_flash()
            self.voice.stop()
            self.sprite.pause()
        else:
            self.sprite.play()

    def _is_lit(self) -> bool:
        return 0.0 <= self._flash_time < FLASH_SECONDS

    def _show_flash(self) -> None:
        lit = self._is_lit()
        swells = lit and not SETTINGS.reduced_motion
        size = 1.0 + SWELL * math.sin(math.pi * self._flash_time / FLASH_SECONDS) if swells else 1.0
        brightness = GLOW if lit else 1.0
        self.sprite.play("talk" if lit else "idle")
        self.sprite.scale = Vector2(size, size)
        self.sprite.modulate = Color(brightness, brightness, brightness)
