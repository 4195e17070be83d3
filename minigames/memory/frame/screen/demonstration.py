"""The game without words, at the gate: a hand plays its easiest preset on a small board, over and over."""

from godot import Node2D, Panel, Vector2, exposed
from minigames.memory.frame.game import Game
from minigames.memory.frame.options.plan import Plan
from minigames.memory.frame.screen.hints import next_to_touch
from minigames.memory.frame.screen.slider import DialSlider
from minigames.memory.frame.screen.view import View, open_view
from minigames.memory.frame.screen.widget import Widget, to_viewport, widgets_under
from minigames.memory.frame.session import RELAXED_SLOWDOWN, Phase, Session
from scripts_py.settings import SETTINGS

SHORTEST_SECONDS = 6.0  # After this it starts again as soon as a round is over.
LONGEST_STUDY_MS = 1800.0
MOVE_SECONDS = 0.8
ARRIVAL = 0.5  # Of a move. Then the hand rests on a tile, or drags a slider.
RESTING_PLACE = Vector2(235.0, 235.0)


@exposed
class Demonstration(Panel):
    session: Session

    def __init__(self) -> None:
        self.plays = 0
        self._view: View | None = None
        self._target: Widget | None = None
        self._seconds = 0.0
        self._moved = 0.0
        self._hand_start = RESTING_PLACE
        self._dial_start = 0

    def _ready(self) -> None:
        self._hand = self.get_node("Hand", Node2D)

    def run(self, game: Game) -> None:
        if self._view is not None:
            return
        self.plays += 1
        options: dict[str, object] = {"autoStart": True, "relaxed": True, "preset": game.preset_names()[0]}
        self.session = Session(game, Plan(game, options, {}, SETTINGS.language).stages, self.plays)
        self._view = view = open_view(self.session, "SmallBoard", self)
        self.move_child(view, 0)
        view.is_silent = self.plays > 1
        view.chosen.connect(self._on_chosen)
        for widget in widgets_under(view):
            widget.make_picture()
        self._seconds = 0.0
        self._show(view)

    def stop(self) -> None:
        if self._view is not None:
            self.remove_child(self._view)
            self._view.queue_free()
            self._view = None
            self._target = None

    def _process(self, delta: float) -> None:
        view = self._view
        if view is None:
            return
        session = self.session
        hurry = max(1.0, session.rules.study_ms * RELAXED_SLOWDOWN / LONGEST_STUDY_MS)
        session.advance(delta * hurry if session.phase == Phase.STUDY else delta)
        self._seconds += delta
        if session.phase == Phase.ANSWER:
            self._move_hand(view, delta)
        self._show(view)
        has_shown_enough = session.phase == Phase.READY and self._seconds > SHORTEST_SECONDS
        if has_shown_enough or session.phase == Phase.RESULT:
            self.stop()
            self.run(session.game)

    def _show(self, view: View) -> None:
        view.refresh()
        self._hand.visible = view.is_in(Phase.ANSWER) or view.is_in(Phase.SUCCESS)
        self.get_node("Eye", Node2D).visible = not self._hand.visible
        self.get_node("Praise", Node2D).visible = view.is_in(Phase.SUCCESS)
        if not self._hand.visible:
            self._hand.position = RESTING_PLACE

    def _move_hand(self, view: View, delta: float) -> None:
        target = self._target
        if target is None:
            self._aim(next_to_touch(widgets_under(view), self.session.rules))
            return
        self._moved = min(1.0, self._moved + delta / MOVE_SECONDS)
        point = target.size / 2.0
        if isinstance(target, DialSlider):
            dragged = max(0.0, (self._moved - ARRIVAL) / (1.0 - ARRIVAL))
            target.moved.emit(self._dial_start + round((target.dial.target - self._dial_start) * dragged))
            point = target.point_for(target.dial.value)
        travelled = 1.0 if SETTINGS.reduced_motion else min(1.0, self._moved / ARRIVAL)
        self._hand.position = self._hand_start.lerp(self._local(to_viewport(target, point)), travelled)
        if self._moved == 1.0:
            self._target = None
            if not isinstance(target, DialSlider):
                target.activate()

    def _local(self, point: Vector2) -> Vector2:
        return self.get_global_transform_with_canvas().affine_inverse() * point

    def _aim(self, target: Widget | None) -> None:
        self._target = target
        self._moved = 0.0
        self._hand_start = self._hand.position
        if isinstance(target, DialSlider):
            self._dial_start = target.dial.value

    def _on_chosen(self, choice: int) -> None:
        self.session.choose(choice)
