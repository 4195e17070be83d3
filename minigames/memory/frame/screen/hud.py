"""The title, counters, prompt and countdown."""

from godot import Control, Texture2D, TextureRect, export, exposed
from minigames.memory.frame import outcome, texts
from minigames.memory.frame.screen.countdown import Countdown
from minigames.memory.frame.screen.plate import Plate
from minigames.memory.frame.screen.tile import Tile
from minigames.memory.frame.screen.view import View
from minigames.memory.frame.session import RELAXED_SLOWDOWN, Phase, Session
from scripts_py.language.speech import say, say_count


@exposed
class Hud(Control):
    study_icon = export(Texture2D, default=None)
    answer_icon = export(Texture2D, default=None)
    right_icon = export(Texture2D, default=None)
    wrong_icon = export(Texture2D, default=None)

    def _ready(self) -> None:
        self.pause = self.get_node("%Pause", Tile)
        self._title = self.get_node("%Title", Plate)
        self._progress = self.get_node("%Progress", Plate)
        self._budget = self.get_node("%Budget", Plate)
        self._stage = self.get_node("%Stage", Plate)
        self._prompt = self.get_node("%Prompt", Plate)
        self._countdown = self.get_node("%Countdown", Countdown)
        self._turtle = self.get_node("%Turtle", Plate)
        self._turtle.present(say(texts.RELAXED))
        self._rules = self.get_node("%Rules", Plate)
        self._icon = self._prompt.get_node("Icon", TextureRect)
        self.pause.name_as(say(texts.PAUSE))

    def refresh(self, session: Session, view: View) -> None:
        title = session.options.text("title")
        self._title.present(title if title.strip() else say(session.game.title))
        self.pause.visible = view.visible and session.reason is None
        self._progress.present(view.progress())
        self._budget.present(view.budget())
        is_gate = session.phase == Phase.GATE
        self._rules.visible = is_gate
        self._rules.present(say(session.game.how_to))
        self._turtle.visible = session.options.flag("relaxed") and not is_gate
        self._stage.visible = len(session.stages) > 1 and not is_gate
        self._stage.present(say_count(texts.STAGE, session.stage + 1, len(session.stages)))
        self._prompt.visible = view.visible
        if view.visible:
            self._show_prompt(session, view)
        self._show_countdown(session)

    def _show_prompt(self, session: Session, view: View) -> None:
        text = session.game.answer_prompt
        icon = self.answer_icon
        variation = "IconPlate"
        if session.phase == Phase.SUCCESS:
            text = texts.RIGHT
            icon = self.right_icon
            variation = "RightPlate"
        elif session.phase == Phase.FAILURE or view.was_wrong(session.last_choice):
            text = texts.LATE if session.was_late else texts.WRONG
            if session.reason == outcome.ATTEMPTS:
                text = texts.NO_ATTEMPTS
            icon = self.wrong_icon
            variation = "WrongPlate"
        elif session.phase == Phase.STUDY:
            text = session.game.study_prompt
            icon = self.study_icon
        elif session.phase == Phase.READY and (session.rules.study_ms > 0 or session.rounds_done == 0):
            text = texts.READY
            icon = self.study_icon
        self._prompt.present(view.prompt() or say(text))
        self._prompt.theme_type_variation = variation
        self._icon.texture = icon

    def _show_countdown(self, session: Session) -> None:
        limit = float(session.phase_limit_ms())
        is_answering = session.phase == Phase.ANSWER
        self._countdown.visible = limit > 0.0 and (is_answering or session.phase == Phase.STUDY)
        if self._countdown.visible:
            stretch = RELAXED_SLOWDOWN if session.options.flag("relaxed") else 1.0
            self._countdown.present((limit - session.phase_ms) * stretch, limit * stretch, is_answering)
