"""A row of a game's option table, and the rows that several games have."""

from dataclasses import dataclass
from enum import Enum

MAX_STAGES = 10
MAX_WORDS = 10000
MAX_ANSWER_MS = 600000
THEMES = ("seaside", "dark", "high_contrast")
DEFAULTS = "(defaults)"


class Kind(Enum):
    WHOLE = 0
    NUMBER = 1
    FLAG = 2
    TEXT = 3
    THEME = 4
    PRESET = 5
    SEED = 6
    STAGES = 7
    WORDS = 8


@dataclass
class Option:
    name: str
    kind: Kind
    default: object
    about: str
    unit: str = ""
    low: int = 0
    high: int = 0


def whole(name: str, default: int, low: int, high: int, unit: str, about: str) -> Option:
    return Option(name, Kind.WHOLE, default, about, unit, low, high)


def number(name: str, default: float, low: int, high: int, unit: str, about: str) -> Option:
    return Option(name, Kind.NUMBER, default, about, unit, low, high)


def grid_size(default: int, low: int = 3, high: int = 8) -> Option:
    return whole("gridSize", default, low, high, "cells per side", "Size of the board.")


def rounds(default: int, high: int = 30, about: str = "Rounds to win.") -> Option:
    return whole("rounds", default, 1, high, "rounds", about)


def mistakes(default: int, high: int = 99, about: str = "Mistakes survived in a stage.") -> Option:
    return whole("mistakesAllowed", default, 0, high, "mistakes", about)


def study_time(name: str, default: int, about: str, low: int = 200, high: int = 60000) -> Option:
    return whole(name, default, low, high, "ms", about)


def answer_time(name: str, default: int, about: str, low: int = 200) -> Option:
    return whole(name, default, low, MAX_ANSWER_MS, "ms", about)


def time_limit(default: int, about: str = "Time for each answer; late is a mistake.") -> Option:
    return answer_time("timeLimit", default, about + " 0 is no limit.", 0)


def shared_options(auto_start: bool) -> list[Option]:
    """The options that every game takes."""
    return [
        Option("canCancel", Kind.FLAG, True, "False hides the give-up button. Pause still works."),
        Option("autoStart", Kind.FLAG, auto_start, "False shows the rules and waits for the player."),
        Option("relaxed", Kind.FLAG, False, "True slows study and motion to 2/3 and removes answer clocks."),
        Option("title", Kind.TEXT, "", "Plain text shown in place of the game's name."),
        Option("theme", Kind.THEME, THEMES[0], "The look, or the `res://` path of a Theme of your own."),
        Option("preset", Kind.PRESET, DEFAULTS, "A named set of options."),
        Option("seed", Kind.SEED, None, "The same seed deals the same game. Null deals a new one."),
        Option(
            "stages",
            Kind.STAGES,
            1,
            "How many times to play, or a list of overrides with one dictionary a stage.",
            "stages",
            1,
            MAX_STAGES,
        ),
    ]
