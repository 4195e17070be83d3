"""Each game's latest results, oldest first. Relaxed games and ladder marks have lists of their own."""

from typing import TYPE_CHECKING

from scripts_py.saves.tidy import versioned

if TYPE_CHECKING:
    from scripts_py.saves.history_file import HistoryFile

PATH = "user://nyuron_history.cfg"
VERSION = 1
LADDER = "ladder"
MOST_RESULTS = 50
LARGEST_RESULT = 99999
_TIDY_SHAPE = r"(?:\n\[[A-Za-z_]+\]\n\n(?:(?:standard|relaxed|ladder)=\[\d{1,5}(?:, \d{1,5})*+\]\n)++)*+"


class History:
    def __init__(self) -> None:
        self._tidy = versioned(PATH, VERSION, _TIDY_SHAPE)
        self._untidy: HistoryFile | None = None
        if self._tidy is None:
            self._open_untidy()

    def results(self, game: str, relaxed: bool) -> list[int]:
        return self._list(game, _key(relaxed))

    def add(self, game: str, relaxed: bool, result: int) -> None:
        self._append(game, _key(relaxed), result)

    def marks(self, game: str) -> list[int]:
        """The player's place on the game's ladder after each game played there."""
        return self._list(game, LADDER)

    def add_mark(self, game: str, mark: int) -> None:
        self._append(game, LADDER, mark)

    def _list(self, game: str, key: str) -> list[int]:
        if self._tidy is None:
            return self._open_untidy().results(game, key)[-MOST_RESULTS:]
        found: list[int] = self._tidy.config.get_value(game, key, [])
        return found[-MOST_RESULTS:]

    def _append(self, game: str, key: str, result: int) -> None:
        results = [*self._list(game, key), max(0, min(LARGEST_RESULT, result))][-MOST_RESULTS:]
        if self._tidy is not None:
            self._tidy.config.set_value(game, key, results)
            if self._tidy.write():
                return
            self._tidy = None
        self._open_untidy().save(game, key, results)

    def _open_untidy(self) -> "HistoryFile":
        from scripts_py.saves.history_file import HistoryFile

        if self._untidy is None:
            self._untidy = HistoryFile(PATH, VERSION, LARGEST_RESULT)
        return self._untidy


def _key(relaxed: bool) -> str:
    return "relaxed" if relaxed else "standard"
