"""VarHack: its texts, options, presets and ladder."""

from random import Random

from minigames.memory.frame.game import (
    Game,
    defaults,
    expert,
    forgiving,
    hard,
    kids,
    tutorial,
)
from minigames.memory.frame.options.option import (
    mistakes,
    study_time,
    whole,
)
from minigames.memory.frame.options.values import Options
from minigames.memory.frame.rules import Rules
from minigames.memory.frame.symbols import shape_named
from minigames.memory.var_hack.rules import DriftRules
from scripts_py.language.text import Text


class VarHack(Game):
    def __init__(self) -> None:
        super().__init__("VarHack", "res://minigames/memory/var_hack/view.tscn", auto_start=True)
        self.icon = shape_named("boat")
        self.title = Text("A la deriva")
        self.how_to = Text(
            "Los bloques flotan y pierden su número. Síguelos con la vista y tócalos en orden."
        )
        self.study_prompt = Text("Sigue los números")
        self.answer_prompt = Text("Tócalos en orden")
        self.measure = Text("Números recordados")
        self.measures_span = True
        self.add_options(
            [
                whole("blocks", 5, 2, 12, "blocks", "Blocks to follow."),
                whole("speed", 20, 3, 120, "s", "The countdown once the numbers hide; running out loses."),
                study_time("memorizeTime", 4000, "How long the numbers show.", 1000, 15000),
                mistakes(0),
            ]
        )
        self.presets = [
            kids({"blocks": 3, "memorizeTime": 3300, "mistakesAllowed": 1}),
            tutorial({"blocks": 3, "speed": 25, "memorizeTime": 6000, "mistakesAllowed": 2}),
            defaults(),
            hard({"blocks": 7, "speed": 16, "memorizeTime": 3500}),
            expert({"blocks": 9, "speed": 14, "memorizeTime": 3000}),
            forgiving({"blocks": 6, "speed": 30, "memorizeTime": 5000, "mistakesAllowed": 3}),
        ]
        self.set_ladder(
            ["blocks", "speed", "memorizeTime", "mistakesAllowed"],
            [
                [2, 30, 3300, 1],
                [3, 30, 3300, 1],
                [3, 30, 3300, 0],
                [4, 30, 5000, 1],
                [4, 25, 4500, 0],
                [5, 25, 4500, 1],
                [5, 20, 4000, 0],
                [6, 20, 4000, 1],
                [6, 18, 4000, 0],
                [7, 16, 3500, 0],
                [8, 15, 3200, 0],
                [9, 14, 3000, 0],
            ],
        )

    def make_rules(self, options: Options, rng: Random) -> Rules:
        return DriftRules(options, rng)
