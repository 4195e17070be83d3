"""What a config file holds."""

from scripts_py.config_text.value import Value

LONGEST_EXCERPT = 60


def excerpt(text: str) -> str:
    """A piece of the file, fit for a one-line warning."""
    line = text.replace("\n", " ").replace("\r", " ").strip()
    return line if len(line) <= LONGEST_EXCERPT else line[:LONGEST_EXCERPT] + "..."


class Problem:
    def __init__(self, line: int, message: str) -> None:
        self.line = line
        self.message = message


class Entry:
    def __init__(self, section: str, key: str, value: Value, line: int = 0) -> None:
        self.section = section
        self.key = key
        self.value = value
        self.line = line
        # The value as it was typed; only its first line if it is broken.
        self.source = ""
        # The value could not be read to its end. A list or table holds the elements before the fault.
        self.broken = False
        # The file stops within this value, or right after a bare one, so there may have been more of it.
        self.open_ended = False

    def label(self) -> str:
        return excerpt(self.key if self.section == "" else f"[{self.section}] {self.key}")


class Document:
    """Entries by section and key, in file order. Keys above the first header are in the section named ""."""

    def __init__(self) -> None:
        self.sections: dict[str, dict[str, Entry]] = {}
        self.comments: list[str] = []
        self.problems: list[Problem] = []

    def entries(self) -> list[Entry]:
        found: list[Entry] = []
        for section in self.sections.values():
            for entry in section.values():
                found.append(entry)
        return found

    def find(self, section: str, key: str) -> Entry | None:
        if section in self.sections and key in self.sections[section]:
            return self.sections[section][key]
        return None

    def add(self, entry: Entry) -> None:
        if entry.section not in self.sections:
            self.sections[entry.section] = {}
        self.sections[entry.section][entry.key] = entry

    def put(self, section: str, key: str, value: Value) -> None:
        self.add(Entry(section, key, value))

    def remove(self, section: str, key: str) -> None:
        if self.find(section, key) is not None:
            del self.sections[section][key]
