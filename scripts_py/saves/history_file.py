"""The history file when it is not tidy."""

from scripts_py.config_text.document import Entry
from scripts_py.config_text.value import Kind, int_value, list_value
from scripts_py.saves.versioned import VersionedFile


class HistoryFile:
    def __init__(self, path: str, version: int, largest: int) -> None:
        self._file = VersionedFile(path, version)
        self._largest = largest

    def results(self, game: str, key: str) -> list[int]:
        entry = self._file.document.find(game, key)
        if entry is None or self._file.is_from_later_version:
            return []
        found = self._results_in(entry)
        if entry.value.kind != Kind.LIST or len(found) != len(entry.value.items):
            self._file.report(entry, f"a list of whole numbers from 0 to {self._largest}")
            earlier = self._file.last_good().find(game, key)
            if earlier is not None and len(self._results_in(earlier)) > len(found):
                found = self._results_in(earlier)
        return found

    def save(self, game: str, key: str, results: list[int]) -> None:
        self._file.document.put(game, key, list_value([int_value(each) for each in results]))
        self._file.save()

    def _results_in(self, entry: Entry) -> list[int]:
        found: list[int] = []
        for item in entry.value.items:
            result = item.as_int()
            if result is not None and 0 <= result <= self._largest:
                found.append(result)
        return found
