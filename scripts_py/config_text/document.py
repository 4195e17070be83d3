"""What a config file holds."""

from dataclasses import dataclass

from scripts_py.config_text.value import Value

LONGEST_EXCERPT = 60


def excerpt(text: str) -> str:
    """A piece of the file, fit for a one-line warning."""
    line = text.replace("\n", " ").replace("\r", " ").strip()
    return line if len(line) <= LONGEST_EXCERPT else line[:LONGEST_EXCERPT] + "..."


@dataclass
class Problem:
    line: int
    message: str


@dataclass
class Entry:
    section: str
    key: str
    value: Value
    line: int = 0
    source: str = ""  # The value as it was typed; only its first line if it is broken.
    broken: bool = False  # It could not be read to its end. A list or table holds what came before the fault.
    open_ended: bool = False  # The file stops within it, or right after a bare one: there may have been more.

    def label(self) -> str:
        return excerpt(self.key if self.section == "" else f"[{self.section}] {self.key}")


class Document:
    """Entries by section and key, in file order. Keys above the first header are in the section named ""."""

    def __init__(self) -> None:
        self.sections: dict[str, dict[str, Entry]] = {}
        self.comments: list[str] = []
        self.problems: list[Problem] = []

    def entries(self) -> list[Entry]:
        return [entry for section in self.sections.values() for entry in section.values()]

    def find(self, section: str, key: str) -> Entry | None:
        return self.sections[section].get(key) if section in self.sections else None

    def lacking(self, other: "Document") -> list[Entry]:
        """The other's entries that this has no key for."""
        return [entry for entry in other.entries() if self.find(entry.section, entry.key) is None]

    def add(self, entry: Entry) -> None:
        self.sections.setdefault(entry.section, {})[entry.key] = entry

    def put(self, section: str, key: str, value: Value) -> None:
        self.add(Entry(section, key, value))

    def remove(self, section: str, key: str) -> None:
        self.sections.get(section, {}).pop(key, None)
