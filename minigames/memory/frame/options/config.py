"""Options written as text: in the config file, or after `--set` on the command line."""

from minigames.memory.frame.game import Game
from minigames.memory.frame.options.checker import Checker
from minigames.memory.frame.options.names import find_name, unknown_name
from minigames.memory.frame.options.option import Kind, Option
from scripts_py.config_text.document import Document, Entry
from scripts_py.config_text.numerals import dot_warning
from scripts_py.config_text.reader import parse_text
from scripts_py.config_text.value import Kind as Form
from scripts_py.config_text.value import Value

SHARED = "shared"


class Config:
    """The defaults that a config file gives one game. Whatever is wrong is a warning, and is left out."""

    def __init__(self, document: Document, game: Game, games: list[Game]) -> None:
        self.values: dict[str, object] = {}
        self.warnings = [f"line {problem.line}: {problem.message}" for problem in document.problems]
        self._game = game
        self._games = games
        sections = [SHARED] + [other.name for other in games]
        own: list[Entry] = []
        for entry in document.entries():
            section = find_name(entry.section, sections)
            if entry.broken:
                continue
            if entry.section == "":
                self._warn(entry, f"is above the first section; put it under [{SHARED}] or a game's name")
            elif section is None:
                self._warn(entry, unknown_name("section", entry.section, sections))
            elif section == game.name:
                own.append(entry)
            elif section == SHARED and not self._is_for_other_games(entry):
                self._take(entry)
        for entry in own:
            self._take(entry)

    def _is_for_other_games(self, entry: Entry) -> bool:
        if find_name(entry.key, self._game.option_names()):
            return False
        return any(find_name(entry.key, other.option_names()) for other in self._games)

    def _take(self, entry: Entry) -> None:
        checker = Checker(self._game)
        checked = checker.check_all(_named(self._game, entry.key, entry.value))
        for message in checker.errors + checker.warnings:
            self._warn(entry, message)
        if not checker.errors:
            self.values.update(checked)

    def _warn(self, entry: Entry, message: str) -> None:
        self.warnings.append(f"line {entry.line}: {entry.label()}: {message}")


def from_command_line(game: Game, key: str, text: str) -> dict[str, object]:
    """`--set KEY=TEXT` as a call's options. Unreadable text stays text, for the checker to refuse."""
    option = game.option(find_name(key, game.option_names()) or key)
    if option is not None and option.kind == Kind.TEXT:
        return {option.name: text}
    document = parse_text("value=" + text)
    entries = document.entries()
    if len(entries) != 1 or document.problems:
        return {key if option is None else option.name: text}
    return _named(game, key, entries[0].value)


def _named(game: Game, key: str, value: Value) -> dict[str, object]:
    option = game.option(find_name(key, game.option_names()) or key)
    if option is None:
        return {key: value.text}
    return {option.name: _typed(game, option, value)}


def _typed(game: Game, option: Option, value: Value) -> object:
    """Reads a value as the type its option wants. One that is not of that type comes back as it is."""
    if value.kind == Form.TABLE:
        return _table(game, value)
    if value.kind == Form.LIST:
        return [_item(game, item) for item in value.items]
    if option.default is None and value.kind == Form.WORD and value.text.lower() == "null":
        return None
    if option.kind == Kind.WORDS:
        return value.text.split(",")
    if option.kind in (Kind.TEXT, Kind.THEME, Kind.PRESET):
        return value.text
    if option.kind == Kind.FLAG:
        flag = value.as_bool()
        return value.text if flag is None else flag
    whole = value.as_int()
    if whole is not None:
        return whole
    if option.kind != Kind.NUMBER and dot_warning(value.text):
        return value.text
    number = value.as_float()
    return value.text if number is None else number


def _item(game: Game, value: Value) -> object:
    return _table(game, value) if value.kind == Form.TABLE else value.as_text()


def _table(game: Game, value: Value) -> dict[str, object]:
    table: dict[str, object] = {}
    for key, item in zip(value.keys, value.items, strict=True):
        table.update(_named(game, key.text, item))
    return table
