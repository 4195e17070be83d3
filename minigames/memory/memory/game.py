"""Memory: its texts, options, presets and ladder."""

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
    grid_size,
    mistakes,
    study_time,
    whole,
)
from minigames.memory.frame.options.values import Options
from minigames.memory.frame.rules import Rules
from minigames.memory.frame.symbols import shape_named
from minigames.memory.memory.rules import PatternRules
from scripts_py.language.text import Text


class Memory(Game):
    def __init__(self) -> None:
        super().__init__("Memory", "res://minigames/memory/memory/view.tscn", auto_start=False)
        self.icon = shape_named("shell")
        self.title = Text("Conchas")
        self.how_to = Text(
            "Unas casillas se encienden a la vez y se apagan. Tócalas todas, en el orden que quieras."
        )
        self.study_prompt = Text("Recuerda las casillas")
        self.answer_prompt = Text("Toca las que brillaban")
        self.measure = Text("Casillas recordadas")
        self.measures_span = True
        self.add_options(
            [
                grid_size(4),
                whole("patternSize", 5, 1, 64, "cells", "Tiles to remember; at most the whole grid."),
                study_time("memorizeTime", 2000, "How long the pattern shows."),
                mistakes(0),
            ]
        )
        self.presets = [
            kids({"gridSize": 3, "patternSize": 3, "memorizeTime": 2600, "mistakesAllowed": 2}),
            tutorial({"gridSize": 3, "patternSize": 3, "memorizeTime": 3000}),
            defaults(),
            hard({"gridSize": 5, "patternSize": 7, "memorizeTime": 1800}),
            expert({"gridSize": 6, "patternSize": 9, "memorizeTime": 1500}),
            forgiving({"gridSize": 5, "patternSize": 7, "mistakesAllowed": 3}),
        ]
        self.set_ladder(
            ["gridSize", "patternSize", "memorizeTime", "mistakesAllowed"],
            [
                [3, 2, 3000, 2],
                [3, 3, 2600, 2],
                [3, 3, 2600, 1],
                [4, 4, 3000, 2],
                [4, 4, 2500, 1],
                [4, 5, 2500, 1],
                [4, 5, 2000, 0],
                [5, 6, 2000, 0],
                [5, 7, 2000, 1],
                [5, 7, 1800, 0],
                [6, 8, 1700, 0],
                [6, 9, 1500, 0],
            ],
        )

    def make_rules(self, options: Options, rng: Random) -> Rules:
        return PatternRules(options, rng)

    def settle(self, options: Options) -> None:
        options.cap_at_grid("patternSize")
