"""The scene of symbols above, and four answers below."""

from godot import Rect2, exposed
from minigames.memory.frame.quiz import ANSWERS
from minigames.memory.frame.rules import NO_CHOICE
from minigames.memory.frame.screen.game_view import GameView
from minigames.memory.frame.screen.look import Look
from minigames.memory.frame.screen.tile import Tile
from minigames.memory.frame.screen.view import BOARD
from minigames.memory.frame.session import Phase
from minigames.memory.frame.symbols import NONE
from minigames.memory.observe.rules import ObserveRules, Question
from scripts_py.language.speech import say, say_count
from scripts_py.language.text import Text

WHICH_COLOR = Text("¿De qué color era?")
WHICH_HERE = Text("¿Qué había aquí?")
WHICH_ABSENT = Text("¿Cuál NO estaba?")
ANSWER = Text("Respuesta {n}")
PITCH = 64
SCENE_HEIGHT = 196


@exposed
class ObserveView(GameView[ObserveRules]):
    def build(self) -> None:
        self.get_node("Samples").free()
        self.places = [self._add_place(place) for place in range(self.rules.items)]
        self.answers = self.find_answers(ANSWERS)
        for answer in self.answers:
            answer.name_as(say_count(ANSWER, answer.choice + 1))
        self.subject = self.get_node("Subject", Tile)

    def prompt(self) -> str | None:
        if not self.is_in(Phase.ANSWER):
            return None
        if self.rules.question == Question.COLOR_OF_SHAPE:
            return say(WHICH_COLOR)
        return say(WHICH_HERE if self.rules.question == Question.SHAPE_AT_PLACE else WHICH_ABSENT)

    def refresh(self) -> None:
        rules = self.rules
        is_asking = self.is_in(Phase.ANSWER)
        self.subject.visible = is_asking and rules.question == Question.COLOR_OF_SHAPE
        self.subject.present(Look.FACE, shape=rules.shapes[rules.subject] if self.subject.visible else NONE)
        for place, tile in enumerate(self.places):
            tile.visible = not self.subject.visible
            is_proof = place == rules.subject or rules.question == Question.ABSENT_SHAPE
            if self.is_in(Phase.STUDY) or (self.is_judged() and is_proof):
                tile.present(Look.SYMBOL, shape=rules.shapes[place], color=rules.colors[place])
            elif is_asking and rules.question == Question.SHAPE_AT_PLACE and place == rules.subject:
                tile.present(Look.LIT, "?")
            else:
                tile.present(Look.CARD)
        for answer in self.answers:
            if is_asking or self.is_judged():
                self._show_answer(answer)
            else:
                answer.present(Look.HOLE)

    def _show_answer(self, tile: Tile) -> None:
        value = self.rules.answers[tile.choice]
        if self.rules.question != Question.COLOR_OF_SHAPE:
            tile.present(self.answer_look(self.rules, tile.choice, Look.BUTTON), shape=value)
        elif self.is_judged():
            tile.present(self.answer_look(self.rules, tile.choice, Look.HOLE), shape=value, color=value)
        else:
            tile.present(Look.PAINTED, color=value)

    def _add_place(self, place: int) -> Tile:
        items = self.rules.items
        columns = 2 if items == 4 else 3 if items in [3, 5, 6, 9] else 4
        rows = (items + columns - 1) // columns
        row = place // columns
        in_row = min(columns, items - row * columns)
        left = (BOARD - in_row * PITCH) // 2 + place % columns * PITCH
        top = (SCENE_HEIGHT - rows * PITCH) // 2 + row * PITCH
        return self.add_tile(f"Cell{place}", Rect2(left, top, PITCH, PITCH), NO_CHOICE)
