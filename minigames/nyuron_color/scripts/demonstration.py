"""The game without words, on the intro panel: two crabs light up, and a hand taps them in that order."""

from godot import AnimatedSprite2D, Node2D, Vector2, exposed
from scripts_py.settings import SETTINGS

SHOWN = ["Red", "Blue"]
STEP_SECONDS = 0.9
LIT_FROM = 0.5  # Of a step. The hand travels before that.
# A step of rest, the playback, the answer, and a step of praise.
STEPS = 6
FIRST_SHOWN = 1
FIRST_TAPPED = 3
FINGERTIP = Vector2(4.0, 28.0)


@exposed
class Demonstration(Node2D):
    def __init__(self) -> None:
        self._seconds = 0.0

    def _ready(self) -> None:
        self._hand = self.get_node("Hand", Node2D)
        self._cue = self.get_node("Eye", Node2D)

    def _process(self, delta: float) -> None:
        if not self.is_visible_in_tree():
            return
        self._seconds += delta
        step = int(self._seconds / STEP_SECONDS)
        within = self._seconds / STEP_SECONDS - step
        step = step % STEPS
        is_playing = FIRST_SHOWN <= step < STEPS - 1
        chosen = SHOWN[(step - FIRST_SHOWN) % len(SHOWN)] if is_playing else ""
        for crab in SHOWN:
            is_lit = crab == chosen and within >= LIT_FROM
            self.get_node(crab, AnimatedSprite2D).play("talk" if is_lit else "idle")
        self._cue.visible = step < FIRST_TAPPED
        self.get_node("Praise", Node2D).visible = step == STEPS - 1
        self._hand.visible = is_playing and step >= FIRST_TAPPED
        if self._hand.visible:
            start = self._cue.position if step == FIRST_TAPPED else self._point_at(SHOWN[0])
            travelled = 1.0 if SETTINGS.reduced_motion else min(1.0, within / LIT_FROM)
            self._hand.position = start.lerp(self._point_at(chosen), travelled).round()

    def _point_at(self, crab: str) -> Vector2:
        return self.get_node(crab, Node2D).position + FINGERTIP
