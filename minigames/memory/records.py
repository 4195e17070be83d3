"""The best win of each game and preset. The hub's ScoreManager keeps records only for its own six games."""

from scripts_py.config_text.document import Document, Problem
from scripts_py.config_text.value import Kind, int_value, list_value
from scripts_py.saves.store import SaveStore

PATH = "user://memory_results.cfg"
VERSION = 1


class Win:
    def __init__(self, mistakes: int, ms: int) -> None:
        self.mistakes = mistakes
        self.ms = ms

    def beats(self, other: "Win") -> bool:
        return self.mistakes < other.mistakes or (self.mistakes == other.mistakes and self.ms < other.ms)


class Records:
    """The file has a section a game, in which each preset is `[mistakes, ms]`."""

    def __init__(self) -> None:
        self._store = SaveStore(PATH)
        self._document = self._store.read()

    def best(self, game: str, preset: str) -> Win | None:
        entry = self._document.find(game, preset)
        win = _win_in(self._document, game, preset)
        if entry is None or win is not None:
            return win
        self._store.report(Problem(entry.line, f"{entry.label()} is not [mistakes, ms]"))
        return _win_in(self._store.copy, game, preset)

    def add(self, game: str, preset: str, win: Win) -> bool:
        """True if it is the new best."""
        self._document = self._store.read()
        best = self.best(game, preset)
        if self._is_from_a_later_version() or (best is not None and not win.beats(best)):
            return False
        self._document.put("file", "version", int_value(VERSION))
        self._document.put(game, preset, list_value([int_value(win.mistakes), int_value(win.ms)]))
        self._store.write(self._document)
        return True

    def _is_from_a_later_version(self) -> bool:
        entry = self._document.find("file", "version")
        version = None if entry is None else entry.value.as_int()
        return version is not None and version > VERSION


def _win_in(document: Document, game: str, preset: str) -> Win | None:
    entry = document.find(game, preset)
    if entry is None or entry.value.kind != Kind.LIST or len(entry.value.items) != 2:
        return None
    mistakes = entry.value.items[0].as_int()
    ms = entry.value.items[1].as_int()
    if mistakes is None or ms is None or mistakes < 0 or ms < 0:
        return None
    return Win(mistakes, ms)
