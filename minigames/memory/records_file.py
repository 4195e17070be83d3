"""The file of best wins when it is not tidy. A win is `[mistakes, ms]`, and no win is an empty list."""

from scripts_py.config_text.document import Document
from scripts_py.config_text.value import Kind, int_value, list_value
from scripts_py.saves.versioned import VersionedFile


class RecordsFile:
    def __init__(self, path: str, version: int) -> None:
        self._file = VersionedFile(path, version)

    def best(self, game: str, preset: str) -> list[int]:
        entry = self._file.document.find(game, preset)
        win = _win_in(self._file.document, game, preset)
        if entry is None or win:
            return win
        self._file.report(entry, "[mistakes, ms]")
        return _win_in(self._file.last_good(), game, preset)

    def put(self, game: str, preset: str, win: list[int]) -> bool:
        """False if the file belongs to a later version."""
        if self._file.is_from_later_version:
            return False
        self._file.document.put(game, preset, list_value([int_value(number) for number in win]))
        self._file.save()
        return True


def _win_in(document: Document, game: str, preset: str) -> list[int]:
    entry = document.find(game, preset)
    if entry is None or entry.value.kind != Kind.LIST or len(entry.value.items) != 2:
        return []
    mistakes = entry.value.items[0].as_int()
    ms = entry.value.items[1].as_int()
    if mistakes is None or ms is None or mistakes < 0 or ms < 0:
        return []
    return [mistakes, ms]
