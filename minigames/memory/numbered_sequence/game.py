"""NumberedSequence: its texts, options, presets and ladder."""

from random import Random

from minigames.memory.frame.game import (
    Game,
    Preset,
    defaults,
    expert,
    hard,
    kids,
    tutorial,
)
from minigames.memory.frame.options.option import (
    answer_time,
    grid_size,
    mistakes,
    rounds,
    study_time,
    whole,
)
from minigames.memory.frame.options.values import Options
from minigames.memory.frame.rules import Rules
from minigames.memory.frame.symbols import shape_named
from minigames.memory.numbered_sequence.rules import NumberedRules
from scripts_py.language.text import Text


class NumberedSequence(Game):
    def __init__(self) -> None:
        super().__init__(
            "NumberedSequence", "res://minigames/memory/numbered_sequence/view.tscn", auto_start=True
        )
        self.icon = shape_named("arrow")
        self.title = Text("En orden")
        self.how_to = Text("Recuerda dónde está cada número. Cuando se escondan, tócalos del menor al mayor.")
        self.study_prompt = Text("Recuerda los números")
        self.answer_prompt = Text("Toca del menor al mayor")
        self.measure = Text("Números recordados")
        self.measures_span = True
        self.add_options(
            [
                grid_size(4),
                whole("sequenceLength", 6, 1, 64, "cells", "Numbers to remember; at most the whole grid."),
                rounds(3, 10),
                study_time("showTime", 4000, "How long the numbers show.", 500),
                answer_time("guessTime", 10000, "Time for each round; running out loses.", 1000),
                mistakes(2, 99, "Mistakes survived in each round."),
            ]
        )
        self.presets = [
            kids({"gridSize": 3, "sequenceLength": 3, "rounds": 2, "showTime": 3300}),
            tutorial(
                {"sequenceLength": 4, "rounds": 1, "showTime": 5000, "guessTime": 12000, "mistakesAllowed": 3}
            ),
            defaults(),
            hard(
                {
                    "gridSize": 5,
                    "sequenceLength": 8,
                    "showTime": 3500,
                    "guessTime": 9000,
                    "mistakesAllowed": 1,
                }
            ),
            expert(
                {
                    "gridSize": 6,
                    "sequenceLength": 10,
                    "rounds": 4,
                    "showTime": 3000,
                    "guessTime": 8000,
                    "mistakesAllowed": 0,
                }
            ),
            Preset(
                "Max",
                Text("Máximo"),
                5,
                {
                    "gridSize": 8,
                    "sequenceLength": 12,
                    "showTime": 3500,
                    "guessTime": 11000,
                    "mistakesAllowed": 1,
                },
            ),
        ]
        self.set_ladder(
            ["gridSize", "sequenceLength", "rounds", "showTime", "guessTime", "mistakesAllowed"],
            [
                [3, 2, 2, 3300, 15000, 2],
                [3, 3, 2, 3300, 15000, 2],
                [3, 3, 2, 3300, 15000, 1],
                [4, 4, 2, 5000, 15000, 2],
                [4, 4, 3, 4500, 12000, 1],
                [4, 5, 3, 4500, 12000, 2],
                [4, 6, 3, 4000, 10000, 2],
                [5, 7, 3, 4000, 10000, 2],
                [5, 8, 3, 3500, 9000, 1],
                [6, 9, 3, 3500, 10000, 1],
                [7, 10, 3, 3500, 10000, 1],
                [8, 12, 3, 3500, 11000, 1],
            ],
        )

    def make_rules(self, options: Options, rng: Random) -> Rules:
        return NumberedRules(options, rng)

    def settle(self, options: Options) -> None:
        options.cap_at_grid("sequenceLength")
