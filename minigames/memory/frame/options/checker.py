"""Checks what a caller or the config file gave against a game's option table."""

import math

from minigames.memory.frame.game import Game
from minigames.memory.frame.options.names import find_name, quoted, unknown_name
from minigames.memory.frame.options.option import DEFAULTS, MAX_STAGES, MAX_WORDS, THEMES, Kind, Option
from scripts_py.config_text.numerals import dot_warning

# Whole numbers that a float still holds exactly.
LARGEST_FLOAT_SEED = 9007199254740992

# Some keyboards send a letter and its accent apart; both spellings are one word.
ACCENTED = {
    "A\u0301": "Á",
    "E\u0301": "É",
    "I\u0301": "Í",
    "O\u0301": "Ó",
    "U\u0301": "Ú",
    "U\u0308": "Ü",
    "N\u0303": "Ñ",
}


class Checker:
    """Collects errors and warnings. What it returns means something only while there are no errors."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.errors: list[str] = []
        self.warnings: list[str] = []

    def check_all(self, given: object, what: str = "options") -> dict[str, object]:
        checked: dict[str, object] = {}
        if not isinstance(given, dict):
            self._wrong_type(what, "a dictionary", given)
            return checked
        for key in given:
            name = str(key)
            option = self.game.option(name)
            if option is None:
                self.errors.append(unknown_name("option", name, self.game.option_names()))
            elif option.kind == Kind.STAGES and what != "options":
                self.errors.append("a stage cannot have stages of its own")
            else:
                checked[name] = self.check(option, given[key])
        return checked

    def check(self, option: Option, value: object) -> object:
        if value is None and option.default is None:
            return None
        match option.kind:
            case Kind.WHOLE | Kind.NUMBER:
                return self._number(option, value)
            case Kind.SEED:
                return self._seed(value)
            case Kind.STAGES:
                return self._stages(option, value)
            case Kind.WORDS:
                return self._words(option.name, value)
            case Kind.FLAG if not isinstance(value, bool):
                self._wrong_type(option.name, "true or false", value)
            case Kind.TEXT | Kind.THEME | Kind.PRESET if not isinstance(value, str):
                self._wrong_type(option.name, "text", value)
            case Kind.THEME if not str(value).startswith(("res://", "uid://")):
                return self._one_of("theme", str(value), list(THEMES))
            case Kind.PRESET:
                return self._one_of("preset", str(value) or DEFAULTS, self.game.preset_names())
        return value

    def _number(self, option: Option, value: object) -> object:
        is_whole = option.kind != Kind.NUMBER
        if not _is_number(value, is_whole):
            self._wrong_type(option.name, "a whole number" if is_whole else "a number", value)
            return value
        amount = 0.0
        if isinstance(value, int):
            amount = float(max(option.low - 1, min(option.high + 1, value)))
        elif isinstance(value, float):
            amount = value
        if amount < option.low or amount > option.high:
            limit = option.low if amount < option.low else option.high
            self.warnings.append(
                f"{option.name} is {_describe(value)}, outside {option.low} to {option.high}; using {limit}"
            )
            amount = float(limit)
        return int(amount) if is_whole else amount

    def _seed(self, value: object) -> object:
        if not _is_number(value, True):
            self._wrong_type("seed", "a whole number", value)
        elif isinstance(value, float):
            if abs(value) <= LARGEST_FLOAT_SEED:
                return int(value)
            self._wrong_type("seed", "a whole number", value)
        return value

    def _stages(self, option: Option, value: object) -> object:
        if not isinstance(value, list):
            if _is_number(value, True):
                return self._number(option, value)
            self._wrong_type("stages", "a whole number or a list of dictionaries", value)
            return value
        if not value:
            self.warnings.append("stages is an empty list; playing one stage")
            return 1
        if len(value) > MAX_STAGES:
            self.warnings.append(f"stages lists {len(value)} stages; using the first {MAX_STAGES}")
        numbered = enumerate(value[:MAX_STAGES], 1)
        return [self.check_all(stage, f"stage {number} of stages") for number, stage in numbered]

    def _words(self, name: str, value: object) -> object:
        if not isinstance(value, list):
            self._wrong_type(name, "a list of words", value)
            return value
        if len(value) > MAX_WORDS:
            self.warnings.append(f"{name} lists {len(value)} words; using the first {MAX_WORDS}")
        for number, word in enumerate(value[:MAX_WORDS], 1):
            if not isinstance(word, str):
                self._wrong_type(f"item {number} of {name}", "text", word)
                return value
        pool = dict.fromkeys(tidy for word in value[:MAX_WORDS] if (tidy := _tidy_word(word)))
        if not pool:
            self.errors.append(f"{name} must hold at least one word")
        return list(pool)

    def _one_of(self, what: str, typed: str, names: list[str]) -> str | None:
        name = find_name(typed, names)
        if name is None:
            self.errors.append(unknown_name(what, typed, names) + " Choose from: " + ", ".join(names))
        return name

    def _wrong_type(self, name: str, wanted: str, value: object) -> None:
        self.errors.append(f"{name} must be {wanted}, not {_describe(value)}")


def _is_number(value: object, must_be_whole: bool) -> bool:
    if isinstance(value, bool):
        return False
    if isinstance(value, float):
        return not math.isnan(value) and (not must_be_whole or math.isinf(value) or value % 1.0 == 0.0)
    return isinstance(value, int)


def _tidy_word(word: str) -> str:
    tidy = " ".join(word.upper().split())
    for apart, joined in ACCENTED.items():
        tidy = tidy.replace(apart, joined)
    return tidy


def _describe(value: object) -> str:
    match value:
        case None:
            return "null"
        case bool() | int() | float():
            return str(value).lower()
        case str():
            return "the text " + quoted(value) + dot_warning(value)
        case list():
            return "a list"
    return "a dictionary" if isinstance(value, dict) else "a value of another type"
