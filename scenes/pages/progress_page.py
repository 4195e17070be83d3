"""Charts one game's recent results at a time. It knows the crab game; the picker adds the others."""

from dataclasses import dataclass

from godot import Button, Control, Label, exposed
from minigames.nyuron_color.scripts.feedback import RECORD
from minigames.nyuron_color.scripts.rules import GAME_KEY
from minigames.nyuron_color.scripts.scores import find_scores
from scenes.pages.chart import Chart
from scripts_py.device.page import Page
from scripts_py.history import History
from scripts_py.language.speech import say_count
from scripts_py.language.text import Text
from scripts_py.staircase import step_at

LEVEL = Text("Nivel alcanzado")
NO_GAMES = Text("Aún no hay partidas")
NONE_CHARTED = Text("Aquí saldrán tus partidas")


@dataclass
class Subject:
    """`has_guide` where the result counts items held in mind, the only thing the typical range is about.

    `steps` is the length of the game's ladder, if it has one.
    """

    key: str
    title: Text
    measure: Text
    has_guide: bool
    steps: int = 0


@exposed
class ProgressPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self._subjects = [Subject(GAME_KEY, Text("Nyuron Color"), Text("Colores recordados"), True)]
        self._shown = 0
        self._history = History()

    def build(self) -> None:
        self.get_node("Previous", Button).pressed.connect(lambda: self._turn(-1))
        self.get_node("Next", Button).pressed.connect(lambda: self._turn(1))
        self.get_node("ShowLevels", Button).pressed.connect(self._switch_view)
        self._turn(0)

    def add_subjects(self, subjects: list[Subject]) -> None:
        self._subjects.extend(subjects)
        self._turn(0)

    def _turn(self, step: int) -> None:
        self._shown = (self._shown + step) % len(self._subjects)
        subject = self._subjects[self._shown]
        for arrow in ["Previous", "Next"]:
            self.get_node(arrow, Button).visible = len(self._subjects) > 1
        self.get_node("Game", Label).text = subject.title.spanish
        self.get_node("Results/Guide", Control).visible = subject.has_guide
        levels = [step_at(mark, subject.steps) + 1 for mark in self._history.marks(subject.key)]
        self.get_node("LevelChart", Chart).present(levels, has_guide=False, top=subject.steps)
        self.get_node("ShowLevels", Button).visible = subject.steps > 0
        self._show_view(levels=subject.steps > 0 and bool(levels))
        record = self._record_of(subject)
        self.get_node("Results/Record", Label).visible = record > 0
        self.get_node("Results/Record", Label).text = say_count(RECORD, record)
        for relaxed in [False, True]:
            chart = self.get_node("Results/RelaxedChart" if relaxed else "Results/StandardChart", Chart)
            chart.present(self._history.results(subject.key, relaxed), subject.has_guide)
            # A record may have been set in the hub, before there was a history to chart.
            chart.get_node("Empty", Label).text = (NONE_CHARTED if record > 0 else NO_GAMES).spanish

    def _switch_view(self) -> None:
        self._show_view(levels=not self.get_node("LevelChart", Chart).visible)

    def _show_view(self, levels: bool) -> None:
        self.get_node("LevelChart", Chart).visible = levels
        self.get_node("Results", Control).visible = not levels
        self.get_node("Measure", Label).text = (
            LEVEL if levels else self._subjects[self._shown].measure
        ).spanish

    def _record_of(self, subject: Subject) -> int:
        scores = find_scores(self)
        return 0 if scores is None else scores.get_high_score(subject.key)
