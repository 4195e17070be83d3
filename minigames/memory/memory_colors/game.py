"""MemoryColors: its texts, options, presets and ladder."""

from random import Random

from minigames.memory.frame.game import (
    Game,
    expert,
    forgiving,
    hard,
    kids,
    standard,
    tutorial,
)
from minigames.memory.frame.options.option import (
    answer_time,
    grid_size,
    mistakes,
    rounds,
    study_time,
)
from minigames.memory.frame.options.values import Options
from minigames.memory.frame.rules import Rules
from minigames.memory.frame.symbols import shape_named
from minigames.memory.tally.rules import TallyRules
from scripts_py.language.text import Text

COLORS = 4


class MemoryColors(Game):
    def __init__(self) -> None:
        super().__init__("MemoryColors", "res://minigames/memory/tally/view.tscn", auto_start=True)
        self.icon = shape_named("flower")
        self.title = Text("Mosaico")
        self.how_to = Text(
            "Mira el mosaico de cuatro colores. Cuando se tape, di cuántas casillas había de un color."
        )
        self.study_prompt = Text("Cuenta los colores")
        self.answer_prompt = Text("¿Cuántas había?")
        self.add_options(
            [
                grid_size(5),
                study_time("memorizeTime", 5000, "How long the grid shows."),
                answer_time("answerTime", 10000, "Time for each answer; late is a mistake."),
                rounds(3, 20),
                mistakes(0),
            ]
        )
        self.presets = [
            kids({"gridSize": 3, "memorizeTime": 5000, "rounds": 3, "mistakesAllowed": 2}),
            tutorial(
                {"gridSize": 4, "memorizeTime": 6000, "answerTime": 12000, "rounds": 2, "mistakesAllowed": 2}
            ),
            standard({"memorizeTime": 4000, "answerTime": 9000}),
            hard({"gridSize": 6, "memorizeTime": 3000, "answerTime": 8000, "rounds": 4}),
            expert({"gridSize": 7, "memorizeTime": 2500, "answerTime": 7000, "rounds": 5}),
            forgiving(
                {"gridSize": 6, "memorizeTime": 4000, "answerTime": 12000, "rounds": 4, "mistakesAllowed": 3}
            ),
        ]
        self.set_ladder(
            ["gridSize", "memorizeTime", "answerTime", "rounds", "mistakesAllowed"],
            [
                [3, 7000, 15000, 2, 3],
                [3, 5000, 15000, 3, 2],
                [3, 4000, 15000, 3, 1],
                [4, 7000, 12000, 3, 2],
                [4, 6000, 12000, 3, 1],
                [4, 5000, 12000, 3, 1],
                [5, 5000, 10000, 3, 1],
                [5, 5000, 10000, 3, 0],
                [5, 4000, 9000, 4, 0],
                [6, 4000, 9000, 4, 0],
                [6, 3000, 8000, 4, 0],
                [7, 2500, 7000, 5, 0],
            ],
        )

    def make_rules(self, options: Options, rng: Random) -> Rules:
        return TallyRules(options, rng, COLORS, options.whole("memorizeTime"), options.whole("answerTime"))
