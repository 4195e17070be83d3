"""The best win of each game and preset. The hub's ScoreManager keeps records only for its own six games."""

from typing import TYPE_CHECKING

from scripts_py.saves.tidy import TidyFile, versioned

if TYPE_CHECKING:
    from minigames.memory.records_file import RecordsFile

PATH = "user://memory_results.cfg"
VERSION = 1
_TIDY_SHAPE = r'(?:\n\[[A-Za-z]+\]\n\n(?:(?:[A-Za-z()]+|"[A-Za-z ]+")=\[\d{1,18}, \d{1,18}\]\n)++)*+'


class Win:
    def __init__(self, mistakes: int, ms: int) -> None:
        self.mistakes = mistakes
        self.ms = ms

    def beats(self, other: "Win") -> bool:
        return self.mistakes < other.mistakes or (self.mistakes == other.mistakes and self.ms < other.ms)


class Records:
    """The file has a section a game, in which each preset is `[mistakes, ms]`."""

    def __init__(self) -> None:
        self._tidy: TidyFile | None = None
        self._untidy: RecordsFile | None = None
        self._read()

    def best(self, game: str, preset: str) -> Win | None:
        if self._tidy is None:
            found = self._open_untidy().best(game, preset)
        else:
            found = self._tidy.config.get_value(game, preset, [])
        return Win(found[0], found[1]) if found else None

    def add(self, game: str, preset: str, win: Win) -> bool:
        """True if it is the new best."""
        self._read()
        best = self.best(game, preset)
        if best is not None and not win.beats(best):
            return False
        if self._tidy is not None:
            self._tidy.config.set_value(game, preset, [win.mistakes, win.ms])
            if self._tidy.write():
                return True
            self._tidy = None
        return self._open_untidy().put(game, preset, [win.mistakes, win.ms])

    def _read(self) -> None:
        self._tidy = versioned(PATH, VERSION, _TIDY_SHAPE)
        self._untidy = None
        if self._tidy is None:
            self._open_untidy()

    def _open_untidy(self) -> "RecordsFile":
        from minigames.memory.records_file import RecordsFile

        if self._untidy is None:
            self._untidy = RecordsFile(PATH, VERSION)
        return self._untidy
