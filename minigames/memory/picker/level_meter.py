"""The player's step on a game's ladder, as a number and as a bar that every win fills a little more."""

from godot import Control, Label, ProgressBar, exposed
from minigames.memory.frame.game import Game
from minigames.memory.picker import texts
from minigames.memory.picker.playing import current_mark
from scripts_py.language.speech import say_count
from scripts_py.staircase import MARKS_PER_STEP, step_at


@exposed
class LevelMeter(Control):
    def present(self, game: Game) -> None:
        mark, steps = current_mark(game), len(game.ladder())
        self.get_node("Level", Label).text = say_count(texts.LEVEL, step_at(mark, steps) + 1, steps)
        bar = self.get_node("Bar", ProgressBar)
        bar.max_value = steps * MARKS_PER_STEP
        bar.value = mark + 1
