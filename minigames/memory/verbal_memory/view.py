"""One word on a card, and two buttons."""

from godot import exposed
from minigames.memory.frame import texts
from minigames.memory.frame.screen.game_view import GameView
from minigames.memory.frame.screen.look import Look
from minigames.memory.frame.screen.plate import Plate
from minigames.memory.frame.session import Phase
from minigames.memory.verbal_memory.rules import NEW, SEEN, VerbalRules
from scripts_py.language.speech import say, say_count
from scripts_py.language.text import Text

SEEN_LABEL = Text("Vista")
NEW_LABEL = Text("Nueva")
WAS_SEEN = Text("Ya había salido")
WAS_NEW = Text("Era nueva")


@exposed
class VerbalView(GameView[VerbalRules]):
    def build(self) -> None:
        self.word = self.get_node("Word", Plate)
        self.answers = self.find_answers(2)

    def progress(self) -> str:
        return say_count(texts.FOUND, self.session.rounds_done, self.rules.rounds)

    def prompt(self) -> str | None:
        if not self.is_in(Phase.FAILURE) or self.session.was_late:
            return None
        return say(WAS_NEW if self.rules.right == NEW else WAS_SEEN)

    def refresh(self) -> None:
        self.word.present(self.rules.word if self.is_in(Phase.ANSWER) or self.is_judged() else "")
        self.answers[SEEN].present(self.answer_look(self.rules, SEEN, Look.BUTTON), say(SEEN_LABEL))
        self.answers[NEW].present(self.answer_look(self.rules, NEW, Look.BUTTON), say(NEW_LABEL))
