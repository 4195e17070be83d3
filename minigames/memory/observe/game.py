"""Observe: its texts, options, presets and ladder."""

from random import Random

from minigames.memory.frame.game import (
    Game,
    Preset,
    defaults,
    kids,
)
from minigames.memory.frame.options.option import (
    mistakes,
    rounds,
    study_time,
    time_limit,
    whole,
)
from minigames.memory.frame.options.values import Options
from minigames.memory.frame.rules import Rules
from minigames.memory.frame.symbols import shape_named
from minigames.memory.observe.rules import ObserveRules
from scripts_py.language.text import Text


class Observe(Game):
    def __init__(self) -> None:
        super().__init__("Observe", "res://minigames/memory/observe/view.tscn", auto_start=False)
        self.icon = shape_named("fish")
        self.title = Text("Ojo de lince")
        self.how_to = Text(
            "Fíjate en las figuras, sus colores y sus sitios. Cuando se tapen, responde a una pregunta."
        )
        self.study_prompt = Text("Fíjate bien")
        self.add_options(
            [
                whole("items", 6, 3, 12, "symbols", "Symbols in each scene."),
                study_time("studyMs", 2500, "How long the scene shows."),
                rounds(5, 12),
                mistakes(1),
                time_limit(0),
            ]
        )
        self.presets = [
            kids({"items": 3, "studyMs": 4000, "rounds": 3, "mistakesAllowed": 2}),
            Preset(
                "Quick Glance",
                Text("Un vistazo"),
                2,
                {"items": 5, "studyMs": 3000, "rounds": 4},
            ),
            defaults(),
            Preset(
                "Flash Memory",
                Text("Relámpago"),
                4,
                {"items": 8, "studyMs": 1600, "rounds": 6, "mistakesAllowed": 0},
            ),
            Preset(
                "Pressure Test",
                Text("Bajo presión"),
                4,
                {"items": 7, "studyMs": 2000, "rounds": 6, "timeLimit": 5000},
            ),
            Preset(
                "Photographic",
                Text("Fotográfica"),
                5,
                {"items": 10, "studyMs": 1400, "rounds": 8, "mistakesAllowed": 0, "timeLimit": 4000},
            ),
        ]
        self.set_ladder(
            ["items", "studyMs", "rounds", "mistakesAllowed", "timeLimit"],
            [
                [3, 5000, 2, 3, 0],
                [3, 4000, 3, 2, 0],
                [4, 4000, 3, 2, 0],
                [4, 3500, 4, 1, 0],
                [5, 3000, 4, 1, 0],
                [6, 3000, 4, 1, 0],
                [6, 2500, 5, 1, 0],
                [7, 2200, 5, 1, 0],
                [8, 2000, 6, 1, 0],
                [8, 1600, 6, 0, 0],
                [9, 1500, 7, 0, 5000],
                [10, 1400, 8, 0, 4000],
            ],
        )

    def make_rules(self, options: Options, rng: Random) -> Rules:
        return ObserveRules(options, rng)
