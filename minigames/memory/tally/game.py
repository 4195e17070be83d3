"""Tally: its texts, options, presets and ladder."""

from random import Random

from minigames.memory.frame.game import (
    Game,
    Preset,
    defaults,
    kids,
)
from minigames.memory.frame.options.option import (
    grid_size,
    mistakes,
    rounds,
    study_time,
    time_limit,
    whole,
)
from minigames.memory.frame.options.values import Options
from minigames.memory.frame.rules import Rules
from minigames.memory.frame.symbols import shape_named
from minigames.memory.tally.rules import TallyRules
from scripts_py.language.text import Text


class Tally(Game):
    def __init__(self) -> None:
        super().__init__("Tally", "res://minigames/memory/tally/view.tscn", auto_start=True)
        self.icon = shape_named("apple")
        self.title = Text("Recuento")
        self.how_to = Text(
            "Cuenta deprisa las casillas de cada color. Cuando se tapen, di cuántas había de uno."
        )
        self.study_prompt = Text("Cuenta los colores")
        self.answer_prompt = Text("¿Cuántas había?")
        self.add_options(
            [
                grid_size(5),
                whole("colors", 3, 2, 5, "colours", "Colours on the grid."),
                study_time("studyMs", 2500, "How long the grid shows."),
                rounds(5, 15),
                mistakes(1, 10),
                time_limit(0),
            ]
        )
        self.presets = [
            kids({"gridSize": 3, "colors": 3, "studyMs": 4000, "rounds": 3, "mistakesAllowed": 2}),
            Preset(
                "Quick Glance",
                Text("Un vistazo"),
                2,
                {"gridSize": 4, "colors": 2, "studyMs": 1400, "rounds": 4, "mistakesAllowed": 0},
            ),
            defaults(),
            Preset(
                "Timed Pressure",
                Text("Contrarreloj"),
                4,
                {"colors": 4, "studyMs": 2200, "rounds": 6, "timeLimit": 6000},
            ),
            Preset(
                "Overload",
                Text("Sobrecarga"),
                5,
                {
                    "gridSize": 7,
                    "colors": 5,
                    "studyMs": 3500,
                    "rounds": 8,
                    "mistakesAllowed": 2,
                    "timeLimit": 8000,
                },
            ),
            Preset(
                "Marathon",
                Text("Maratón"),
                4,
                {"gridSize": 6, "colors": 4, "studyMs": 3000, "rounds": 10, "mistakesAllowed": 3},
            ),
        ]
        self.set_ladder(
            ["gridSize", "colors", "studyMs", "rounds", "mistakesAllowed", "timeLimit"],
            [
                [3, 2, 5000, 2, 3, 0],
                [3, 3, 4000, 3, 2, 0],
                [3, 3, 3000, 3, 1, 0],
                [4, 2, 4000, 4, 2, 0],
                [4, 3, 4000, 4, 2, 0],
                [4, 3, 3000, 4, 1, 0],
                [5, 3, 3500, 5, 2, 0],
                [5, 3, 2500, 5, 1, 0],
                [5, 4, 2500, 6, 1, 0],
                [6, 4, 3000, 6, 1, 0],
                [6, 5, 3000, 7, 1, 10000],
                [7, 5, 3500, 8, 2, 8000],
            ],
        )

    def make_rules(self, options: Options, rng: Random) -> Rules:
        return TallyRules(
            options, rng, options.whole("colors"), options.whole("studyMs"), options.whole("timeLimit")
        )
