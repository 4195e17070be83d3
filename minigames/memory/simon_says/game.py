"""SimonSays: its texts, options, presets and ladder."""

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
    rounds,
)
from minigames.memory.frame.options.values import Options
from minigames.memory.frame.rules import Rules
from minigames.memory.frame.symbols import shape_named
from minigames.memory.simon_says.rules import SimonRules
from scripts_py.language.text import Text


class SimonSays(Game):
    def __init__(self) -> None:
        super().__init__("SimonSays", "res://minigames/memory/simon_says/view.tscn", auto_start=False)
        self.icon = shape_named("star")
        self.title = Text("Simón dice")
        self.how_to = Text(
            "Las casillas se encienden una a una. Tócalas en el mismo orden. Cada ronda añade una más."
        )
        self.answer_prompt = Text("Repite el orden")
        self.measure = Text("Casillas recordadas")
        self.measures_span = True
        self.add_options(
            [
                grid_size(4),
                rounds(5, 30, "Rounds to win, which is also the last length."),
                mistakes(0),
            ]
        )
        self.presets = [
            kids({"gridSize": 3, "rounds": 3, "mistakesAllowed": 3}),
            tutorial({"gridSize": 3, "rounds": 3}),
            defaults(),
            hard({"gridSize": 5, "rounds": 6}),
            expert({"gridSize": 6, "rounds": 8}),
            forgiving({"gridSize": 5, "rounds": 6, "mistakesAllowed": 2}),
        ]
        self.set_ladder(
            ["gridSize", "rounds", "mistakesAllowed"],
            [
                [3, 2, 3],
                [3, 3, 3],
                [3, 3, 1],
                [3, 4, 2],
                [4, 4, 1],
                [4, 5, 2],
                [4, 5, 1],
                [5, 6, 2],
                [5, 6, 1],
                [5, 7, 2],
                [6, 7, 0],
                [6, 8, 0],
            ],
        )

    def make_rules(self, options: Options, rng: Random) -> Rules:
        return SimonRules(options, rng)
