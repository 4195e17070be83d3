"""Each game's latest results, oldest first. Relaxed games have a list of their own."""

from scripts_py.config_text.document import Entry
from scripts_py.config_text.value import Kind, int_value, list_value
from scripts_py.saves.versioned import VersionedFile

PATH = "user://nyuron_history.cfg"
VERSION = 1
MOST_RESULTS = 50
LARGEST_RESULT = 99999


class History:
    def __init__(self) -> None:
        self._file = VersionedFile(PATH, VERSION)

    def results(self, game: str, relaxed: bool) -> list[int]:
        entry = self._file.document.find(game, _key(relaxed))
        if entry is None or self._file.is_from_later_version:
            return []
        found = _results_in(entry)
        if entry.value.kind != Kind.LIST or len(found) != len(entry.value.items):
            self._file.report(entry, f"a list of whole numbers from 0 to {LARGEST_RESULT}")
            earlier = self._file.last_good().find(game, _key(relaxed))
            if earlier is not None and len(_results_in(earlier)) > len(found):
                found = _results_in(earlier)
        return found[-MOST_RESULTS:]

    def add(self, game: str, relaxed: bool, result: int) -> None:
        results = self.results(game, relaxed)
        results.append(max(0, min(LARGEST_RESULT, result)))
        values = [int_value(each) for each in results[-MOST_RESULTS:]]
        self._file.document.put(game, _key(relaxed), list_value(values))
        self._file.save()


def _key(relaxed: bool) -> str:
    return "relaxed" if relaxed else "standard"


def _results_in(entry: Entry) -> list[int]:
    found: list[int] = []
    for item in entry.value.items:
        result = item.as_int()
        if result is not None and 0 <= result <= LARGEST_RESULT:
            found.append(result)
    return found
