"""Recall: its texts, options, presets and ladder."""

from random import Random

from minigames.memory.frame.game import (
    Game,
    Preset,
    defaults,
    expert,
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
from minigames.memory.recall.rules import RecallRules
from scripts_py.language.text import Text


class Recall(Game):
    def __init__(self) -> None:
        super().__init__("Recall", "res://minigames/memory/recall/view.tscn", auto_start=False)
        self.icon = shape_named("crab")
        self.title = Text("El camino")
        self.how_to = Text(
            "Un camino se enciende paso a paso. Recórrelo desde el principio. Cada ronda es más largo."
        )
        self.study_prompt = Text("Sigue el camino")
        self.answer_prompt = Text("Repite el camino")
        self.measure = Text("Casillas recordadas")
        self.measures_span = True
        self.add_options(
            [
                grid_size(4, 3, 7),
                whole("startLength", 3, 2, 49, "cells", "Length of the first path; at most the whole grid."),
                rounds(5, 30, "Rounds to win; cut so that the last path fits the grid."),
                study_time("showMs", 520, "How long each cell is lit.", 140),
                mistakes(0),
                time_limit(0),
            ]
        )
        self.presets = [
            kids({"gridSize": 3, "startLength": 2, "rounds": 3, "showMs": 700, "mistakesAllowed": 3}),
            Preset("Warmup", Text("Para empezar"), 2, {"rounds": 4, "showMs": 560}),
            defaults(),
            Preset(
                "Timed",
                Text("Contrarreloj"),
                4,
                {"gridSize": 5, "startLength": 4, "rounds": 6, "showMs": 460, "timeLimit": 8000},
            ),
            expert({"gridSize": 6, "startLength": 5, "rounds": 7, "showMs": 340, "timeLimit": 7000}),
            Preset(
                "Savant",
                Text("Genio"),
                5,
                {
                    "gridSize": 7,
                    "startLength": 5,
                    "rounds": 8,
                    "showMs": 260,
                    "timeLimit": 6000,
                    "canCancel": False,
                },
            ),
        ]
        self.set_ladder(
            ["gridSize", "startLength", "rounds", "showMs", "mistakesAllowed", "timeLimit"],
            [
                [3, 2, 1, 800, 3, 0],
                [3, 2, 3, 700, 3, 0],
                [3, 2, 3, 700, 1, 0],
                [4, 2, 4, 700, 2, 0],
                [4, 3, 3, 600, 1, 0],
                [4, 3, 4, 560, 1, 0],
                [4, 3, 5, 520, 1, 0],
                [5, 4, 5, 500, 1, 0],
                [5, 4, 6, 460, 1, 0],
                [6, 5, 6, 400, 1, 8000],
                [6, 5, 7, 340, 0, 7000],
                [7, 5, 8, 260, 0, 6000],
            ],
        )

    def make_rules(self, options: Options, rng: Random) -> Rules:
        return RecallRules(options, rng)

    def settle(self, options: Options) -> None:
        options.cap_at_grid("startLength")
        fitting = options.cells() - options.whole("startLength") + 1
        options.cap("rounds", fitting, f"the path fills the grid in round {fitting}")
