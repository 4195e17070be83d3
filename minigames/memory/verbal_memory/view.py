"""One word on a card, and two buttons."""

from godot import exposed
from minigames.memory.frame import texts
from minigames.memory.frame.screen.language import say, say_count
from minigames.memory.frame.screen.look import Look
from minigames.memory.frame.screen.plate import Plate
from minigames.memory.frame.screen.view import View
from minigames.memory.frame.session import Phase
from minigames.memory.frame.text import Text
from minigames.memory.verbal_memory.rules import NEW, SEEN, VerbalRules

SEEN_LABEL = Text("Vista", "Seen")
NEW_LABEL = Text("Nueva", "New")
WAS_SEEN = Text("Ya había salido", "You had seen it")
WAS_NEW = Text("Era nueva", "It was new")


@exposed
class VerbalView(View):
    def build(self) -> None:
        assert isinstance(self.session.rules, VerbalRules)
        self.rules = self.session.rules
        self.word = self.get_node("Word", Plate)
        self.answers = self.find_answers(2)

    def progress(self) -> str:
        return say_count(texts.FOUND, self.session.rounds_done, self.rules.rounds)

    def prompt(self) -> str:
        if not self.is_in(Phase.FAILURE) or self.session.was_late:
            return ""
        return say(WAS_NEW if self.rules.right == NEW else WAS_SEEN)

    def refresh(self) -> None:
        self.word.present(self.rules.word if self.is_in(Phase.ANSWER) or self.is_judged() else "")
        self.answers[SEEN].present(self.answer_look(self.rules, SEEN, Look.BUTTON), say(SEEN_LABEL))
        self.answers[NEW].present(self.answer_look(self.rules, NEW, Look.BUTTON), say(NEW_LABEL))
