"""The games' English, read outside the engine."""

import polib

from nyuron.project import project_dir

CATALOG = "scripts_py/language/en.po"


def read_english() -> dict[str, str]:
    """By Spanish phrase. Like Godot, it leaves out entries that are empty or marked fuzzy."""
    entries = polib.pofile(str(project_dir() / CATALOG)).translated_entries()
    return {entry.msgid: entry.msgstr for entry in entries}
