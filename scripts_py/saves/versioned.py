"""A safely saved file that names the version of its format."""

from scripts_py.config_text.document import Document, Entry, Problem
from scripts_py.config_text.value import int_value
from scripts_py.saves.store import SaveStore


class VersionedFile:
    """Reads the file when made. A file of a later version is never written to."""

    def __init__(self, path: str, version: int) -> None:
        self._store = SaveStore(path)
        self._version = version
        self._read()

    def catch_up(self) -> None:
        """Call before a change, in case something else has written the file."""
        if self._store.has_changed():
            self._read()

    def _read(self) -> None:
        self.document: Document = self._store.read()
        self.last_good: Document = self._store.copy
        entry = self.document.find("file", "version")
        found = None if entry is None else entry.value.as_int()
        self.is_from_later_version = found is not None and found > self._version
        self.document.put("file", "version", int_value(self._version))

    def report(self, entry: Entry, expected: str) -> None:
        """Warns of a bad value; the file is kept aside before it is next written."""
        self._store.report(Problem(entry.line, f"{entry.label()} is not {expected}"))

    def save(self) -> bool:
        return not self.is_from_later_version and self._store.write(self.document)
