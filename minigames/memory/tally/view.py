"""The coloured grid, then the colour asked and four numbers. MemoryColors uses it too."""

from godot import exposed
from minigames.memory.frame import texts
from minigames.memory.frame.quiz import ANSWERS
from minigames.memory.frame.screen.game_view import GameView
from minigames.memory.frame.screen.look import Look
from minigames.memory.frame.screen.plate import Plate
from minigames.memory.frame.screen.tile import Tile
from minigames.memory.frame.session import Phase
from minigames.memory.frame.symbols import COLORS
from minigames.memory.tally.rules import TallyRules
from scripts_py.language.speech import say, say_count
from scripts_py.language.text import Text

THERE_WERE = Text("Había {n}")
THERE_WAS_ONE = Text("Había 1")


@exposed
class TallyView(GameView[TallyRules]):
    def build(self) -> None:
        self.tiles = self.add_grid(self.rules.side, False)
        self.answers = self.find_answers(ANSWERS)
        self.subject = self.get_node("Subject", Tile)
        self.color_name = self.get_node("ColorName", Plate)

    def prompt(self) -> str | None:
        if not self.is_in(Phase.FAILURE):
            return None
        count = self.rules.answers[self.rules.right]
        truth = say_count(THERE_WAS_ONE if count == 1 else THERE_WERE, count)
        return say(texts.LATE) + ". " + truth if self.session.was_late else truth

    def refresh(self) -> None:
        is_asking = self.is_in(Phase.ANSWER) or self.is_in(Phase.SUCCESS)
        self._show_grid(not is_asking)
        self.subject.visible = is_asking
        self.color_name.visible = is_asking
        for answer in self.answers:
            answer.visible = is_asking
        if is_asking:
            self.subject.present(Look.PAINTED, color=self.rules.asked)
            self.color_name.present(say(COLORS[self.rules.asked]))
            for answer in self.answers:
                look = self.answer_look(self.rules, answer.choice, Look.BUTTON)
                answer.present(look, str(self.rules.answers[answer.choice]))

    def _show_grid(self, is_shown: bool) -> None:
        """After a miss only the colour asked shows, so that it is easy to count."""
        for tile, color in zip(self.tiles, self.rules.grid, strict=True):
            tile.visible = is_shown
            if self.is_in(Phase.STUDY) or (self.is_in(Phase.FAILURE) and color == self.rules.asked):
                tile.present(Look.PAINTED, color=color)
            else:
                tile.present(Look.HOLE)
