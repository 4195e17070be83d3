"""Each game's latest results, oldest first. Relaxed games have a list of their own."""

from typing import TYPE_CHECKING

from scripts_py.saves.tidy import versioned

if TYPE_CHECKING:
    from scripts_py.saves.history_file import HistoryFile

PATH = "user://nyuron_history.cfg"
VERSION = 1
MOST_RESULTS = 50
LARGEST_RESULT = 99999
_TIDY_SHAPE = r"(?:\n\[[A-Za-z_]+\]\n\n(?:(?:standard|relaxed)=\[\d{1,5}(?:, \d{1,5})*+\]\n)++)*+"


class History:
    def __init__(self) -> None:
        self._tidy = versioned(PATH, VERSION, _TIDY_SHAPE)
        self._untidy: HistoryFile | None = None
        if self._tidy is None:
            self._open_untidy()

    def results(self, game: str, relaxed: bool) -> list[int]:
        if self._tidy is None:
            return self._open_untidy().results(game, _key(relaxed))[-MOST_RESULTS:]
        found: list[int] = self._tidy.config.get_value(game, _key(relaxed), [])
        return found[-MOST_RESULTS:]

    def add(self, game: str, relaxed: bool, result: int) -> None:
        if self._tidy is not None:
            self._tidy.config.set_value(game, _key(relaxed), self._with(game, relaxed, result))
            if self._tidy.write():
                return
            self._tidy = None
        self._open_untidy().save(game, _key(relaxed), self._with(game, relaxed, result))

    def _with(self, game: str, relaxed: bool, result: int) -> list[int]:
        results = self.results(game, relaxed)
        results.append(max(0, min(LARGEST_RESULT, result)))
        return results[-MOST_RESULTS:]

    def _open_untidy(self) -> "HistoryFile":
        from scripts_py.saves.history_file import HistoryFile

        if self._untidy is None:
            self._untidy = HistoryFile(PATH, VERSION, LARGEST_RESULT)
        return self._untidy


def _key(relaxed: bool) -> str:
    return "relaxed" if relaxed else "standard"
