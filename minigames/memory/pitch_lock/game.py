"""PitchLock: its texts, options, presets and ladder."""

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
    mistakes,
    number,
    rounds,
    study_time,
    time_limit,
)
from minigames.memory.frame.options.values import Options
from minigames.memory.frame.rules import Rules
from minigames.memory.frame.symbols import shape_named
from minigames.memory.pitch_lock.rules import HIGHEST_HZ, LOWEST_HZ, PitchRules
from scripts_py.language.text import Text


class PitchLock(Game):
    def __init__(self) -> None:
        super().__init__("PitchLock", "res://minigames/memory/pitch_lock/view.tscn", auto_start=False)
        self.icon = shape_named("note")
        self.title = Text("Buen oído")
        self.how_to = Text(
            "Escucha la nota y luego mueve la barra hasta que suene igual. Puedes oírla una vez más."
        )
        self.study_prompt = Text("Escucha...")
        self.answer_prompt = Text("Busca la misma nota")
        self.add_options(
            [
                rounds(3, 6),
                study_time("listenMs", 2500, "How long the tone plays."),
                time_limit(20000),
                number("tolerance", 50.0, 10, 200, "cents", "The largest error that passes."),
                number("minFrequency", 220.0, LOWEST_HZ, HIGHEST_HZ, "Hz", "The lowest target."),
                number("maxFrequency", 880.0, LOWEST_HZ, HIGHEST_HZ, "Hz", "The highest target."),
                mistakes(1),
            ]
        )
        self.presets = [
            kids(
                {
                    "rounds": 3,
                    "listenMs": 3000,
                    "timeLimit": 0,
                    "tolerance": 150,
                    "maxFrequency": 660,
                    "mistakesAllowed": 3,
                }
            ),
            tutorial({"rounds": 1, "listenMs": 4000, "timeLimit": 0, "tolerance": 100, "maxFrequency": 440}),
            defaults(),
            hard({"rounds": 4, "listenMs": 1500, "tolerance": 30}),
            expert({"rounds": 5, "listenMs": 800, "tolerance": 20, "mistakesAllowed": 0}),
            Preset(
                "Wide range",
                Text("Muchas notas"),
                4,
                {"minFrequency": 110, "maxFrequency": 1760, "tolerance": 60},
            ),
        ]
        self.set_ladder(
            ["tolerance", "listenMs", "rounds", "mistakesAllowed", "timeLimit", "maxFrequency"],
            [
                [200, 4000, 2, 3, 0, 660],
                [150, 3000, 3, 3, 0, 660],
                [125, 3000, 3, 2, 0, 660],
                [100, 3000, 3, 2, 0, 660],
                [80, 3000, 3, 2, 0, 880],
                [65, 2500, 3, 1, 30000, 880],
                [50, 2500, 3, 1, 20000, 880],
                [42, 2000, 3, 1, 20000, 880],
                [36, 2000, 4, 1, 20000, 880],
                [30, 1500, 4, 1, 20000, 880],
                [25, 1200, 4, 0, 20000, 880],
                [20, 800, 5, 0, 20000, 880],
            ],
        )

    def make_rules(self, options: Options, rng: Random) -> Rules:
        return PitchRules(options, rng)

    def settle(self, options: Options) -> None:
        lowest = options.number("minFrequency")
        highest = options.number("maxFrequency")
        if lowest > highest:
            options.warnings.append("minFrequency is above maxFrequency; swapping them")
            options.values["minFrequency"] = highest
            options.values["maxFrequency"] = lowest
