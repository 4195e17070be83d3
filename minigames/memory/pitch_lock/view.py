"""A slider with fine steps, a replay button, and the tone itself."""

from godot import KEY_R, AudioServer, exposed
from minigames.memory.frame import texts
from minigames.memory.frame.screen.game_view import GameView
from minigames.memory.frame.screen.look import Look
from minigames.memory.frame.screen.plate import Plate
from minigames.memory.frame.screen.tile import Tile
from minigames.memory.frame.session import Phase
from minigames.memory.pitch_lock.rules import CONFIRM, PitchRules
from minigames.memory.pitch_lock.scope import Scope
from minigames.memory.pitch_lock.synth import Synth
from scripts_py.language.speech import say, say_count
from scripts_py.language.text import Text
from scripts_py.settings import SETTINGS

PITCH = Text("← Grave     Agudo →")
AGAIN = Text("Repetir")
TOO_HIGH = Text("{n} cents más agudo")
TOO_LOW = Text("{n} cents más grave")
MUTED = Text("El sonido está apagado. Actívalo para jugar.")
MASTER_BUS = 0
SILENT_DB = -50.0
LINGER_MS = 900.0


@exposed
class PitchView(GameView[PitchRules]):
    def build(self) -> None:
        self.synth = self.get_node("Synth", Synth)
        self.scope = self.get_node("Scope", Scope)
        self.warning = self.get_node("Warning", Plate)
        self.replay = self.get_node("Replay", Tile)
        self.replay.hotkey = KEY_R
        self.slider = self.find_slider("Pitch", 0, say(PITCH), CONFIRM)
        self.get_node("Confirm", Tile).present(Look.GO, say(texts.CONFIRM))
        self._attempt_until_ms = 0.0

    def prompt(self) -> str | None:
        error = self.rules.error_cents()
        if not self.is_in(Phase.FAILURE) or abs(error) <= self.rules.tolerance:
            return None
        miss = say_count(TOO_HIGH if error > 0 else TOO_LOW, abs(error))
        return say(texts.LATE) + ". " + miss if self.session.was_late else miss

    def move_dial(self, dial: int, value: int) -> None:
        self._attempt_until_ms = self.session.phase_ms + LINGER_MS
        super().move_dial(dial, value)

    def refresh(self) -> None:
        is_answering = self.session.takes_answers()
        if not self.is_in(Phase.ANSWER):
            self._attempt_until_ms = 0.0
        is_replaying = is_answering and self.rules.replay_left_ms > 0.0
        # Moving the slider is heard at once, even during the replay.
        hears_attempt = is_answering and self.session.phase_ms < self._attempt_until_ms
        hears_target = is_replaying or (self.is_in(Phase.STUDY) and not self.session.paused)
        self.scope.is_sounding = hears_attempt or hears_target
        if self.scope.is_sounding:
            self.scope.is_target = not hears_attempt
        if self.scope.is_sounding and SETTINGS.sound and not self.is_silent:
            self.synth.sound(self.rules.attempt_hz() if hears_attempt else self.rules.target_hz())
        else:
            self.synth.hush()
        self.replay.present(Look.BUTTON if self.rules.can_replay else Look.HOLE, say(AGAIN))
        self.slider.present(self.is_judged())
        is_quiet = not SETTINGS.sound or AudioServer.get_bus_volume_db(MASTER_BUS) < SILENT_DB
        self.warning.visible = is_quiet or AudioServer.is_bus_mute(MASTER_BUS)
        self.warning.present(say(MUTED))

    def choose(self, choice: int) -> None:
        self._attempt_until_ms = 0.0
        super().choose(choice)
