"""A gamepad's buttons, which Godot's own `ui_accept` and `ui_cancel` leave out."""

from godot import (
    JOY_BUTTON_A,
    JOY_BUTTON_B,
    JOY_BUTTON_START,
    BaseButton,
    InputEvent,
    InputEventJoypadButton,
    Node,
    exposed,
)


@exposed
class Gamepad(Node):
    """A presses the focused button. The input map is the app's, so nothing is added to it."""

    def _unhandled_input(self, event: InputEvent) -> None:
        if not isinstance(event, InputEventJoypadButton) or event.is_action("ui_accept"):
            return
        button = self.get_viewport().gui_get_focus_owner()
        if event.pressed and event.button_index == JOY_BUTTON_A and isinstance(button, BaseButton):
            self.get_viewport().set_input_as_handled()
            button.pressed.emit()


def is_cancel(event: InputEvent) -> bool:
    """Escape, B or Start."""
    if isinstance(event, InputEventJoypadButton) and event.button_index in [JOY_BUTTON_B, JOY_BUTTON_START]:
        return event.pressed
    return event.is_action_pressed("ui_cancel")
