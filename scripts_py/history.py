"""Each game's latest results, oldest first. Relaxed games and ladder marks have lists of their own."""

from scripts_py.config_text.document import Entry
from scripts_py.config_text.value import Kind, int_value, list_value
from scripts_py.saves.versioned import VersionedFile

PATH = "user://nyuron_history.cfg"
VERSION = 1
LADDER = "ladder"
MOST_RESULTS = 50
LARGEST_RESULT = 99999


class History:
    def __init__(self) -> None:
        self._file = VersionedFile(PATH, VERSION)

    def results(self, game: str, relaxed: bool) -> list[int]:
        return self._list(game, "relaxed" if relaxed else "standard")

    def add(self, game: str, relaxed: bool, result: int) -> None:
        self._append(game, "relaxed" if relaxed else "standard", result)

    def marks(self, game: str) -> list[int]:
        """The player's place on the game's ladder after each game played there."""
        return self._list(game, LADDER)

    def add_mark(self, game: str, mark: int) -> None:
        self._append(game, LADDER, mark)

    def _list(self, game: str, key: str) -> list[int]:
        entry = self._file.document.find(game, key)
        if entry is None or self._file.is_from_later_version:
            return []
        found = _results_in(entry)
        if entry.value.kind != Kind.LIST or len(found) != len(entry.value.items):
            self._file.report(entry, f"a list of whole numbers from 0 to {LARGEST_RESULT}")
            found = max(found, _results_in(self._file.last_good.find(game, key)), key=len)
        return found[-MOST_RESULTS:]

    def _append(self, game: str, key: str, result: int) -> None:
        self._file.catch_up()
        results = [*self._list(game, key), max(0, min(LARGEST_RESULT, result))][-MOST_RESULTS:]
        self._file.document.put(game, key, list_value([int_value(each) for each in results]))
        self._file.save()


def _results_in(entry: Entry | None) -> list[int]:
    numbers = [] if entry is None else [item.as_int() for item in entry.value.items]
    return [number for number in numbers if number is not None and 0 <= number <= LARGEST_RESULT]
