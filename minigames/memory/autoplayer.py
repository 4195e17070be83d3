"""Plays the open game through real touch events, and prints what happens."""

from godot import Input, InputEventScreenTouch, Node, Vector2, exposed
from minigames.memory.frame.screen.frame import Frame
from minigames.memory.frame.screen.hints import next_to_touch
from minigames.memory.frame.screen.slider import DialSlider
from minigames.memory.frame.screen.widget import centre, to_viewport
from minigames.memory.frame.session import Phase

FRAME_PATH = "/root/MemoryGame/Frame"
USUAL_GAP_MS = 300.0
TAPS_PER_CLOCK = 30.0


@exposed
class Autoplayer(Node):
    def __init__(self) -> None:
        self._waited_ms = 0.0
        self._said = ""

    def _process(self, delta: float) -> None:
        frame = self.get_node_or_null(FRAME_PATH, Frame)
        if frame is None:
            return
        session = frame.session
        if frame.phase != self._said and session.phase != Phase.READY:
            self._said = frame.phase
            print(f"{frame.phase}: {frame.view.progress()}, {frame.view.budget()}")
        self._waited_ms += delta * 1000.0
        limit = session.phase_limit_ms()
        if self._waited_ms < (min(USUAL_GAP_MS, limit / TAPS_PER_CLOCK) if limit > 0 else USUAL_GAP_MS):
            return
        self._waited_ms = 0.0
        if session.paused or session.phase == Phase.GATE:
            self._tap(centre(frame.dialog.go))
        elif session.phase == Phase.ANSWER:
            self._answer(frame)

    def _answer(self, frame: Frame) -> None:
        widget = next_to_touch(frame.router.usable(), frame.session.rules)
        if isinstance(widget, DialSlider):
            self._tap(to_viewport(widget, widget.point_for(widget.dial.target)))
        elif widget is not None:
            print(f"tap {widget.accessibility_name}")
            self._tap(centre(widget))

    def _tap(self, point: Vector2) -> None:
        for is_down in [True, False]:
            touch = InputEventScreenTouch()
            touch.position = self.get_viewport().get_final_transform() * point
            touch.pressed = is_down
            Input.parse_input_event(touch)
