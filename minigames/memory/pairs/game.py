"""Pairs: its texts, options, presets and ladder."""

from random import Random

from minigames.memory.frame.game import (
    Game,
    Preset,
    defaults,
    hard,
    kids,
    standard,
    tutorial,
)
from minigames.memory.frame.options.option import (
    grid_size,
    time_limit,
    whole,
)
from minigames.memory.frame.options.values import Options
from minigames.memory.frame.rules import Rules
from minigames.memory.frame.symbols import shape_named
from minigames.memory.pairs.rules import PairsRules
from scripts_py.language.text import Text


class Pairs(Game):
    def __init__(self) -> None:
        super().__init__("Pairs", "res://minigames/memory/pairs/view.tscn", auto_start=True)
        self.icon = shape_named("heart")
        self.title = Text("Parejas")
        self.how_to = Text(
            "Gira las cartas de dos en dos. Si son iguales, se quedan. Encuentra todas las parejas."
        )
        self.answer_prompt = Text("Busca las parejas")
        self.measure = Text("Parejas encontradas")
        self.add_options(
            [
                grid_size(4, 2),
                time_limit(120000, "Time for the whole board; running out loses."),
                whole("maxAttempts", 0, 0, 9999, "two-card reveals", "Attempts allowed. 0 is no limit."),
            ]
        )
        self.presets = [
            kids({"gridSize": 3, "timeLimit": 0}),
            tutorial({"gridSize": 2, "timeLimit": 0}),
            defaults(),
            standard({"timeLimit": 90000}),
            Preset("Attempt limit", Text("Pocos intentos"), 4, {"maxAttempts": 14}),
            hard({"gridSize": 6, "timeLimit": 180000}),
        ]
        self.set_ladder(
            ["gridSize", "timeLimit", "maxAttempts"],
            [
                [2, 0, 0],
                [3, 0, 0],
                [3, 0, 12],
                [3, 0, 9],
                [4, 0, 28],
                [4, 0, 22],
                [5, 0, 46],
                [5, 0, 40],
                [6, 0, 85],
                [6, 0, 75],
                [6, 0, 66],
                [6, 180000, 0],
            ],
        )

    def make_rules(self, options: Options, rng: Random) -> Rules:
        return PairsRules(options, rng)

    def settle(self, options: Options) -> None:
        attempts = options.whole("maxAttempts")
        pairs = options.cells() // 2
        if 0 < attempts < pairs:
            options.warnings.append(f"maxAttempts is {attempts}, too few to find {pairs} pairs")
