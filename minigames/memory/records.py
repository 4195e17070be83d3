"""The best win of each game and preset. The hub's ScoreManager keeps records only for its own six games."""

from dataclasses import dataclass

from scripts_py.config_text.document import Entry
from scripts_py.config_text.value import Kind, int_value, list_value
from scripts_py.saves.versioned import VersionedFile

PATH = "user://memory_results.cfg"
VERSION = 1


@dataclass
class Win:
    mistakes: int
    ms: int

    def beats(self, other: "Win") -> bool:
        return (self.mistakes, self.ms) < (other.mistakes, other.ms)


class Records:
    """The file has a section a game, in which each preset is `[mistakes, ms]`."""

    def __init__(self) -> None:
        self._file = VersionedFile(PATH, VERSION)

    def best(self, game: str, preset: str) -> Win | None:
        entry = self._file.document.find(game, preset)
        win = _win_in(entry)
        if entry is None or win is not None:
            return win
        self._file.report(entry, "[mistakes, ms]")
        return _win_in(self._file.last_good.find(game, preset))

    def add(self, game: str, preset: str, win: Win) -> bool:
        """True if it is the new best."""
        self._file.catch_up()
        best = self.best(game, preset)
        if self._file.is_from_later_version or (best is not None and not win.beats(best)):
            return False
        self._file.document.put(game, preset, list_value([int_value(win.mistakes), int_value(win.ms)]))
        self._file.save()
        return True


def _win_in(entry: Entry | None) -> Win | None:
    if entry is None or entry.value.kind != Kind.LIST or len(entry.value.items) != 2:
        return None
    mistakes, ms = (item.as_int() for item in entry.value.items)
    return None if mistakes is None or ms is None or mistakes < 0 or ms < 0 else Win(mistakes, ms)
