"""Takes all input while a game is open, and hands it to the widgets beside it."""

from godot import (
    JOY_BUTTON_A,
    JOY_BUTTON_LEFT_SHOULDER,
    JOY_BUTTON_RIGHT_SHOULDER,
    KEY_PAGEDOWN,
    KEY_PAGEUP,
    MOUSE_BUTTON_LEFT,
    InputEvent,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    InputEventKey,
    InputEventMouseButton,
    InputEventMouseMotion,
    InputEventScreenDrag,
    InputEventScreenTouch,
    Node,
    Rect2,
    Vector2,
    exposed,
    signal,
)
from minigames.memory.frame.screen.focus import Focus
from minigames.memory.frame.screen.pad import Pad
from minigames.memory.frame.screen.slider import DialSlider
from minigames.memory.frame.screen.tile import Tile
from minigames.memory.frame.screen.widget import Widget, from_viewport, widgets_under
from scripts_py.device.gamepad import is_cancel

MOUSE = -1  # Counts as one more finger.
HELD_STEPS = 4
PAGE_STEPS = 15
DIRECTIONS = {
    "ui_left": Vector2.LEFT,
    "ui_right": Vector2.RIGHT,
    "ui_up": Vector2.UP,
    "ui_down": Vector2.DOWN,
}


@exposed
class Router(Node):
    back_pressed = signal()

    def __init__(self) -> None:
        self.focus = Focus()
        self._pad = Pad()
        self._widgets: list[Widget] = []
        self._held: dict[int, DialSlider] = {}
        self._presses_taken: set[str] = set()

    def find_widgets(self) -> None:
        """Call when widgets have been added or removed."""
        self._widgets = [widget for widget in widgets_under(self.get_parent()) if widget.takes_input]
        self._held = {}
        self.focus.forget()

    def usable(self) -> list[Widget]:
        return [widget for widget in self._widgets if widget.takes_input and widget.is_visible_in_tree()]

    def _process(self, delta: float) -> None:
        if self._pad.repeats_after(delta):
            self._on_direction(self._pad.direction, HELD_STEPS)
        if self.focus.is_shown:
            self.focus.show_on(self.usable())

    def _input(self, event: InputEvent) -> None:
        if not self._is_ours(event):
            return
        self.get_viewport().set_input_as_handled()
        # Godot echoes a touch as a click, or a click as a touch; only the original counts.
        if event.device == InputEvent.DEVICE_ID_EMULATION:
            return
        if isinstance(event, InputEventScreenTouch):
            self._on_finger(event.index, event.position, event.pressed and not event.canceled)
        elif isinstance(event, InputEventScreenDrag):
            self._on_drag(event.index, event.position)
        elif isinstance(event, InputEventMouseButton):
            if event.button_index == MOUSE_BUTTON_LEFT:
                self._on_finger(MOUSE, event.position, event.pressed)
        elif isinstance(event, InputEventMouseMotion):
            self._on_drag(MOUSE, event.position)
        elif self._pad.is_pushed_by(event):
            self._on_direction(self._pad.direction, 1)
        elif event.is_pressed() and not isinstance(event, InputEventJoypadMotion):
            self._on_button(event)

    def _is_ours(self, event: InputEvent) -> bool:
        """The release of what was held before the game opened goes to the caller, or it would stay stuck."""
        button = _button_of(event)
        if button is None:
            return True
        if event.is_pressed():
            if not event.is_echo():
                self._presses_taken.add(button)
            return True
        was_taken = button in self._presses_taken
        self._presses_taken.discard(button)
        return was_taken

    def _on_finger(self, finger: int, point: Vector2, is_down: bool) -> None:
        self._held.pop(finger, None)
        if not is_down:
            return
        self.focus.is_shown = False
        self.get_viewport().gui_release_focus()
        widget = self._widget_at(point)
        if isinstance(widget, DialSlider):
            self._held[finger] = widget
            self._on_drag(finger, point)
        elif widget is not None:
            widget.activate()

    def _on_drag(self, finger: int, point: Vector2) -> None:
        if finger in self._held and self._held[finger].is_visible_in_tree():
            slider = self._held[finger]
            slider.drag(from_viewport(slider, point))

    def _widget_at(self, point: Vector2) -> Widget | None:
        for widget in self.usable():
            if Rect2(Vector2.ZERO, widget.size).has_point(from_viewport(widget, point)):
                return widget
        return None

    def _on_button(self, event: InputEvent) -> None:
        usable = self.usable()
        pad = event.button_index if isinstance(event, InputEventJoypadButton) else None
        key = event.keycode if isinstance(event, InputEventKey) else None
        if is_cancel(event):
            self.back_pressed.emit()
        elif event.is_action_pressed("ui_accept") or pad == JOY_BUTTON_A:
            self.focus.activate(usable)
        elif event.is_action_pressed("ui_focus_prev", True, True):
            self.focus.cycle(usable, -1)
        elif event.is_action_pressed("ui_focus_next", True, True):
            self.focus.cycle(usable, 1)
        elif key in (KEY_PAGEUP, KEY_PAGEDOWN):
            self.focus.nudge(usable, PAGE_STEPS if key == KEY_PAGEUP else -PAGE_STEPS)
        elif pad in (JOY_BUTTON_LEFT_SHOULDER, JOY_BUTTON_RIGHT_SHOULDER):
            self.focus.nudge(usable, PAGE_STEPS if pad == JOY_BUTTON_RIGHT_SHOULDER else -PAGE_STEPS)
        elif key and not event.is_echo():
            for widget in usable:
                if isinstance(widget, Tile) and widget.hotkey == key:
                    widget.activate()
        for action, direction in DIRECTIONS.items():
            if event.is_action_pressed(action, True):
                self._on_direction(direction, HELD_STEPS if event.is_echo() else 1)

    def _on_direction(self, direction: Vector2, steps: int) -> None:
        usable = self.usable()
        if direction.x == 0.0 or not self.focus.nudge(usable, int(direction.x) * steps):
            self.focus.move(usable, direction)


def _button_of(event: InputEvent) -> str | None:
    match event:
        case InputEventScreenTouch():
            return f"finger {event.index}"
        case InputEventMouseButton():
            return f"mouse {event.button_index}"
        case InputEventKey():
            return f"key {event.keycode} {event.physical_keycode}"
        case InputEventJoypadButton():
            return f"pad {event.device} {event.button_index}"
    return None
