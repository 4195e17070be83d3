"""The best win of each game and preset. The hub's ScoreManager keeps records only for its own six games."""

from scripts_py.config_text.document import Document
from scripts_py.config_text.value import Kind, int_value, list_value
from scripts_py.saves.versioned import VersionedFile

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
        self._file = VersionedFile(PATH, VERSION)

    def best(self, game: str, preset: str) -> Win | None:
        entry = self._file.document.find(game, preset)
        win = _win_in(self._file.document, game, preset)
        if entry is None or win is not None:
            return win
        self._file.report(entry, "[mistakes, ms]")
        return _win_in(self._file.last_good(), game, preset)

    def add(self, game: str, preset: str, win: Win) -> bool:
        """True if it is the new best."""
        self._file = VersionedFile(PATH, VERSION)
        best = self.best(game, preset)
        if self._file.is_from_later_version or (best is not None and not win.beats(best)):
            return False
        self._file.document.put(game, preset, list_value([int_value(win.mistakes), int_value(win.ms)]))
        self._file.save()
        return True


def _win_in(document: Document, game: str, preset: str) -> Win | None:
    entry = document.find(game, preset)
    if entry is None or entry.value.kind != Kind.LIST or len(entry.value.items) != 2:
        return None
    mistakes = entry.value.items[0].as_int()
    ms = entry.value.items[1].as_int()
    if mistakes is None or ms is None or mistakes < 0 or ms < 0:
        return None
    return Win(mistakes, ms)
