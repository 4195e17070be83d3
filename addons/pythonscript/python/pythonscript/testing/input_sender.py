"""Touches, clicks and keys, sent the way that a device sends them."""

import godot
from godot import Control, Input, InputEvent, Node2D, Vector2
from pythonscript.testing import session

Target = Control | Node2D | Vector2


class InputSender:
    def __init__(self, root: godot.Window) -> None:
        self.root = root
        self._fingers: dict[int, Vector2] = {}
        self._held: dict[tuple[str, int], InputEvent] = {}

    def _on_screen(self, target: Target) -> Vector2:
        if isinstance(target, Vector2):
            return self.root.get_final_transform() * target
        middle = target.size / 2 if isinstance(target, Control) else Vector2.ZERO
        return self.root.get_final_transform() * (target.get_global_transform_with_canvas() * middle)

    def send(self, event: InputEvent) -> None:
        """Delivers an event at once. An Area2D hears of it a frame later."""
        for code in ("index", "button_index", "keycode"):
            if hasattr(type(event), code) and hasattr(type(event), "pressed"):
                self._held[event.get_class(), event.get(code)] = event
        Input.parse_input_event(event)
        Input.flush_buffered_events()

    def touch(self, target: Target, pressed: bool, finger: int = 0) -> None:
        self._touch_at(self._on_screen(target), pressed, finger)

    def _touch_at(self, point: Vector2, pressed: bool, finger: int) -> None:
        event = godot.InputEventScreenTouch()
        event.index, event.position, event.pressed = finger, point, pressed
        self._fingers[finger] = point
        self.send(event)

    def drag(self, target: Target, finger: int = 0) -> None:
        point = self._on_screen(target)
        event = godot.InputEventScreenDrag()
        event.index, event.position, event.relative = finger, point, point - self._fingers.get(finger, point)
        self._fingers[finger] = point
        self.send(event)

    async def tap(self, target: Target, finger: int = 0) -> None:
        """Down for one frame, then up, then one more frame."""
        point = self._on_screen(target)
        for pressed in (True, False):
            self._touch_at(point, pressed, finger)
            await session.next_frame()

    async def click(self, target: Target, button: int = godot.MOUSE_BUTTON_LEFT) -> None:
        point = self._on_screen(target)
        motion = godot.InputEventMouseMotion()
        motion.position = motion.global_position = point
        self.send(motion)
        for pressed in (True, False):
            event = godot.InputEventMouseButton()
            event.position = event.global_position = point
            event.button_index, event.pressed = button, pressed
            event.button_mask = pressed << (button - 1)
            self.send(event)
            await session.next_frame()

    async def key(self, keycode: int) -> None:
        for pressed in (True, False):
            event = godot.InputEventKey()
            event.keycode = event.physical_keycode = event.key_label = keycode
            event.unicode = ord(chr(keycode).lower()) if keycode < godot.KEY_SPECIAL else 0
            event.pressed = pressed
            self.send(event)
            await session.next_frame()

    def release_all(self) -> None:
        for event in [event for event in self._held.values() if event.is_pressed()]:
            release = event.duplicate()
            release.set("pressed", False)
            self.send(release)
