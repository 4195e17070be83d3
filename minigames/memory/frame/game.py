"""The description of one game: its texts, options, presets and ladder, and where its rules and view are."""

from dataclasses import dataclass
from random import Random

from minigames.memory.frame.options.option import DEFAULTS, Option, shared_options
from minigames.memory.frame.options.values import Options
from minigames.memory.frame.rules import Rules
from scripts_py.language.text import Text

KIDS = "Kids"
COINS_PER_LEVEL = 20
HIGHEST_LEVEL = 5
RELAXED_STEPS = 3


@dataclass
class Preset:
    """`level` is the difficulty, from 0 (can be won blind, so it pays nothing) to 5."""

    name: str
    label: Text
    level: int
    options: dict[str, object]

    def coins(self) -> int:
        return self.level * COINS_PER_LEVEL


class Game:
    """Each game's `game.py` has one subclass of this."""

    def __init__(self, name: str, view: str, auto_start: bool) -> None:
        self.name = name
        self.view = view
        self.icon = 0
        self.title = Text(name)
        self.how_to = Text("")
        self.study_prompt = Text("Observa...")
        self.answer_prompt = Text("Tu turno")
        self.measure = Text("Respuestas acertadas")  # What `Rules.achieved` counts.
        self.measures_span = False  # Whether that is items held in mind at once.
        self.options: list[Option] = shared_options(auto_start)
        self.presets: list[Preset] = []
        self._steps: list[Preset] = []

    def make_rules(self, options: Options, rng: Random) -> Rules:
        raise NotImplementedError

    def settle(self, options: Options) -> None:
        """Applies the limits that tie one option to another."""

    def add_options(self, own: list[Option]) -> None:
        self.options = own + self.options

    def set_ladder(self, names: list[str], rows: list[list[int]]) -> None:
        """Each row has one step's values of the named options, easiest first. The first few are relaxed."""
        for step, row in enumerate(rows):
            options: dict[str, object] = dict(zip(names, row, strict=True))
            if step < RELAXED_STEPS:
                options["relaxed"] = True
            level = 1 + step * HIGHEST_LEVEL // len(rows)
            self._steps.append(Preset(DEFAULTS, self.title, level, options))

    def ladder(self) -> list[Preset]:
        """The steps that the picker's Play climbs. A game that sets none climbs its presets."""
        return self._steps or sorted(self.presets, key=lambda preset: preset.level) or [defaults()]

    def option(self, name: str) -> Option | None:
        return next((option for option in self.options if option.name == name), None)

    def option_names(self) -> list[str]:
        return [option.name for option in self.options]

    def preset(self, name: str) -> Preset:
        return next((preset for preset in self.presets if preset.name == name), defaults())

    def preset_names(self) -> list[str]:
        names = [preset.name for preset in self.presets]
        return names if DEFAULTS in names else [*names, DEFAULTS]


def kids(options: dict[str, object]) -> Preset:
    """For small children: three or four items, slow, and no clocks."""
    return Preset(KIDS, Text("Peques"), 1, options | {"relaxed": True, "autoStart": False})


def tutorial(options: dict[str, object]) -> Preset:
    return Preset("Tutorial", Text("Tutorial"), 0, options)


def defaults() -> Preset:
    return Preset(DEFAULTS, Text("Normal"), 3, {})


def standard(options: dict[str, object]) -> Preset:
    return Preset("Standard", Text("Estándar"), 3, options)


def forgiving(options: dict[str, object]) -> Preset:
    return Preset("Forgiving", Text("Con perdón"), 2, options)


def hard(options: dict[str, object]) -> Preset:
    return Preset("Hard", Text("Difícil"), 4, options)


def expert(options: dict[str, object]) -> Preset:
    return Preset("Expert", Text("Experto"), 5, options)
