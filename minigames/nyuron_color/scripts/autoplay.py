"""`--autoplay`: a player that watches the screen, touches it, and says what happens."""

from godot import (
    OS,
    Control,
    DisplayServer,
    Input,
    InputEventScreenTouch,
    Label,
    Node,
    Vector2,
    exposed,
    push_error,
)
from minigames.nyuron_color.scripts.crab import Crab
from minigames.nyuron_color.scripts.rules import COLORS, GAME_KEY
from minigames.nyuron_color.scripts.scores import find_scores

ROUNDS_TO_WIN = 3
THINK_SECONDS = 0.35
LINGER_SECONDS = 1.5
PATIENCE_SECONDS = 60.0
MIXER_MILLISECONDS = 200


@exposed
class Autoplay(Node):
    """A child of the game's scene. It knows only what the crabs flash and the labels say."""

    def __init__(self) -> None:
        self._crabs: dict[str, Crab] = {}
        self._seen: list[str] = []
        self._answered = 0
        self._message = ""
        self._wait = THINK_SECONDS
        self._elapsed = 0.0
        self._reported = False

    def _ready(self) -> None:
        self._info = self.get_node("../CanvasLayer/InfoLabel", Label)
        self._panel = self.get_node("../CanvasLayer/GameOverPanel", Control)
        for child in self.get_node("../Crabs").get_children():
            if isinstance(child, Crab):
                self._crabs[child.color_name] = child
                child.flashed.connect(self._on_flashed)
        if DisplayServer.get_name() == "headless":
            root = self.get_tree().root
            root.size = root.content_scale_size
        print(f"Nyuron Color plays itself: {ROUNDS_TO_WIN} rounds right, then a mistake.")

    def _process(self, delta: float) -> None:
        self._elapsed += delta
        self._wait -= delta
        self._read_message()
        if self._elapsed > PATIENCE_SECONDS:
            push_error(f"Autoplay is stuck at '{self._message}': the game does not answer its touches.")
            self._quit(1)
        elif self._wait <= 0.0:
            self._wait = THINK_SECONDS
            self._act()

    def _on_flashed(self, color: str) -> None:
        if self._info.text != "Tu turno":
            self._seen.append(color)

    def _read_message(self) -> None:
        if self._info.text == self._message:
            return
        self._message = self._info.text
        if self._message == "Tu turno":
            print(f"Observa... {', '.join(self._seen)}")
            self._wait = THINK_SECONDS
        elif self._message == "Bien hecho!":
            print(f"Bien hecho! {self.get_node('../CanvasLayer/ScoreLabel', Label).text}")
            self._seen.clear()
            self._answered = 0

    def _act(self) -> None:
        start = self.get_node("../intro_panel/Button", Control)
        pause = self.get_node("../CanvasLayer/backButton", Control)
        if self._reported:
            self._quit(0)
        elif start.is_visible_in_tree():
            self._press(start)
        elif self._panel.visible and pause.visible:
            # The window lost focus. An unfinished playback will start again.
            if self._message == "Observa...":
                self._seen.clear()
            self._press(pause)
        elif self._panel.visible:
            self._report()
        elif self._message == "Tu turno" and self._answered < len(self._seen):
            self._answer()

    def _answer(self) -> None:
        color = self._seen[self._answered]
        self._answered += 1
        if self._answered > ROUNDS_TO_WIN:
            color = COLORS[(COLORS.index(color) + 1) % len(COLORS)]
        print(f"  touch {color}")
        self._touch(self._crabs[color].get_global_transform_with_canvas().origin)

    def _report(self) -> None:
        texts = [self._panel.get_node(label, Label).text for label in ["Title", "Score", "CoinsEarned"]]
        print(". ".join(texts))
        scores = find_scores(self)
        if scores is None:
            print("There is no ScoreManager, so nothing was saved.")
        else:
            print(f"Record: {scores.get_high_score(GAME_KEY)}. Coins: {scores.get_coins()}.")
        self._reported = True
        self._wait = LINGER_SECONDS

    def _press(self, button: Control) -> None:
        self._touch(button.get_global_transform_with_canvas() * (button.size / 2.0))

    def _touch(self, point: Vector2) -> None:
        root = self.get_tree().root
        # Crabs are picked only while the engine believes that a pointer is over the window.
        root.notification(Node.NOTIFICATION_VP_MOUSE_ENTER)
        for down in [True, False]:
            event = InputEventScreenTouch()
            event.position = root.get_final_transform() * point
            event.pressed = down
            Input.parse_input_event(event)

    def _quit(self, status: int) -> None:
        self.set_process(False)
        # With --fixed-fps the game outruns the mixer, and sounds that it still holds are logged as leaks.
        self.get_parent().propagate_call("stop")
        OS.delay_msec(MIXER_MILLISECONDS)
        self.get_tree().quit(status)
