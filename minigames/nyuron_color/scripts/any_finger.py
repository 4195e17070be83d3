"""Lets any finger press the parent button."""

from godot import BaseButton, Engine, InputEvent, InputEventScreenTouch, Node, Rect2, Vector2, exposed


@exposed
class AnyFinger(Node):
    """Buttons hear only the first finger, as a mouse, so a thumb resting on the screen deadens them."""

    def __init__(self) -> None:
        self._pressed_on_frame = -1

    def _ready(self) -> None:
        self._button = self.get_node("..", BaseButton)
        self._button.pressed.connect(self._on_pressed)
        self._button.gui_input.connect(self._on_gui_input)

    def _on_pressed(self) -> None:
        self._pressed_on_frame = Engine.get_process_frames()

    def _on_gui_input(self, event: InputEvent) -> None:
        if not isinstance(event, InputEventScreenTouch) or not event.is_released() or event.is_canceled():
            return
        # The first finger's emulated click comes just before its touch, and has done the pressing.
        if self._pressed_on_frame == Engine.get_process_frames():
            return
        if event.device == InputEvent.DEVICE_ID_EMULATION or self._button.disabled:
            return
        if Rect2(Vector2.ZERO, self._button.size).has_point(event.position):
            self._button.pressed.emit()
