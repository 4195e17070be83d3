"""ChromaLock: its texts, options, presets and ladder."""

from random import Random

from minigames.memory.chroma_lock.rules import ChromaRules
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
    mistakes,
    number,
    rounds,
    study_time,
    time_limit,
)
from minigames.memory.frame.options.values import Options
from minigames.memory.frame.rules import Rules
from minigames.memory.frame.symbols import shape_named
from scripts_py.language.text import Text


class ChromaLock(Game):
    def __init__(self) -> None:
        super().__init__("ChromaLock", "res://minigames/memory/chroma_lock/view.tscn", auto_start=False)
        self.icon = shape_named("drop")
        self.title = Text("Mezclas")
        self.how_to = Text(
            "Recuerda el color. Cuando se esconda, mueve las tres barras hasta conseguir el mismo."
        )
        self.study_prompt = Text("Recuerda este color")
        self.answer_prompt = Text("Consigue el mismo color")
        self.add_options(
            [
                rounds(3, 6),
                study_time("studyMs", 3000, "How long the colour shows."),
                time_limit(20000),
                number("tolerance", 12.0, 1, 40, "CIE94 deltaE", "The largest difference that passes."),
                mistakes(1),
            ]
        )
        self.presets = [
            kids({"rounds": 3, "studyMs": 4000, "timeLimit": 0, "tolerance": 25, "mistakesAllowed": 3}),
            tutorial({"rounds": 1, "studyMs": 6000, "timeLimit": 0, "tolerance": 25}),
            defaults(),
            hard({"rounds": 4, "studyMs": 2000, "tolerance": 8}),
            expert({"rounds": 5, "studyMs": 1200, "tolerance": 5, "mistakesAllowed": 0}),
            Preset("Glance", Text("Un vistazo"), 4, {"rounds": 3, "studyMs": 700, "tolerance": 15}),
        ]
        self.set_ladder(
            ["tolerance", "studyMs", "rounds", "mistakesAllowed", "timeLimit"],
            [
                [32, 5000, 2, 3, 0],
                [25, 4000, 3, 3, 0],
                [22, 4000, 3, 2, 0],
                [19, 4000, 3, 2, 0],
                [16, 3500, 3, 2, 0],
                [14, 3000, 3, 1, 30000],
                [12, 3000, 3, 1, 20000],
                [10, 2500, 3, 1, 20000],
                [9, 2500, 4, 1, 20000],
                [8, 2000, 4, 1, 20000],
                [6, 1500, 4, 1, 20000],
                [5, 1200, 5, 0, 20000],
            ],
        )

    def make_rules(self, options: Options, rng: Random) -> Rules:
        return ChromaRules(options, rng)
