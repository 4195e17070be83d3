"""The direction held on a gamepad's D-pad or left stick, which repeats as a held key does."""

from godot import (
    JOY_AXIS_LEFT_X,
    JOY_AXIS_LEFT_Y,
    JOY_BUTTON_DPAD_DOWN,
    JOY_BUTTON_DPAD_LEFT,
    JOY_BUTTON_DPAD_RIGHT,
    JOY_BUTTON_DPAD_UP,
    InputEvent,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    Vector2,
)

BUTTONS: dict[int, Vector2] = {
    JOY_BUTTON_DPAD_LEFT: Vector2.LEFT,
    JOY_BUTTON_DPAD_RIGHT: Vector2.RIGHT,
    JOY_BUTTON_DPAD_UP: Vector2.UP,
    JOY_BUTTON_DPAD_DOWN: Vector2.DOWN,
}
AXES: dict[int, Vector2] = {JOY_AXIS_LEFT_X: Vector2.RIGHT, JOY_AXIS_LEFT_Y: Vector2.DOWN}
# Apart, so that a trembling stick is one push.
PUSHED = 0.6
LET_GO = 0.3
FIRST_REPEAT_SECONDS = 0.4
REPEAT_SECONDS = 0.12


class Pad:
    def __init__(self) -> None:
        self.direction = Vector2.ZERO
        self._is_stick = False
        self._wait = 0.0

    def is_pushed_by(self, event: InputEvent) -> bool:
        """Follows every event. True for one that begins a push."""
        if isinstance(event, InputEventJoypadButton) and event.button_index in BUTTONS:
            if event.pressed:
                return self._push(BUTTONS[event.button_index], False)
            if self.direction == BUTTONS[event.button_index]:
                self.direction = Vector2.ZERO
        elif isinstance(event, InputEventJoypadMotion) and event.axis in AXES:
            tilt = AXES[event.axis] * event.axis_value
            is_along = AXES[event.axis].dot(self.direction) != 0.0
            if self._is_stick and is_along and tilt.dot(self.direction) < LET_GO:
                self.direction = Vector2.ZERO
            if self.direction == Vector2.ZERO and tilt.length() > PUSHED:
                return self._push(tilt.sign(), True)
        return False

    def repeats_after(self, delta: float) -> bool:
        self._wait -= delta
        if self.direction == Vector2.ZERO or self._wait > 0.0:
            return False
        self._wait = REPEAT_SECONDS
        return True

    def _push(self, direction: Vector2, is_stick: bool) -> bool:
        self.direction = direction
        self._is_stick = is_stick
        self._wait = FIRST_REPEAT_SECONDS
        return True
