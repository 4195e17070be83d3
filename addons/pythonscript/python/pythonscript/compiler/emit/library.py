"""The support library: GDScript for what Python has and GDScript lacks."""

import re
from collections.abc import Iterable
from pathlib import Path

FOLDER = "pythonscript_support"
SOURCE = Path(__file__).parents[1] / "support"
ALIASES = {
    "Py": "core.gd",
    "PyAny": "any.gd",
    "PyDicts": "dicts.gd",
    "PyEngine": "engine.gd",
    "PyErrors": "errors.gd",
    "PyFormat": "format.gd",
    "PyIterator": "iterator.gd",
    "PyLists": "lists.gd",
    "PyNumbers": "numbers.gd",
    "PyRandom": "random.gd",
    "PyRepr": "repr.gd",
    "PySets": "sets.gd",
    "PyText": "text.gd",
}
"""The constant that generated code preloads each file as."""

_MENTION = re.compile(rf"\b(?:{'|'.join(ALIASES)})\b")


def aliases_in(text: str) -> set[str]:
    return set(_MENTION.findall(text))


def shipped(name: str, text: str) -> str:
    """A support file without what only its readers need, and holding a reference to itself.

    At exit the engine clears each script in turn. If that frees the one next in line, it stops there and
    reports all the rest as leaked. A script that holds itself lasts until its own turn.
    """
    lines = [line for line in text.splitlines() if line.strip() and not line.lstrip().startswith("#")]
    return "\n".join([*lines, f'const _ITSELF = preload("{name}")', ""]).replace(": Variant", "")


def library_files(aliases: Iterable[str]) -> dict[str, str]:
    """Those files and the ones they preload, by their path in a compiled project."""
    files: dict[str, str] = {}
    pending = [ALIASES[alias] for alias in aliases]
    while pending:
        name = pending.pop()
        if f"{FOLDER}/{name}" not in files:
            text = (SOURCE / name).read_text(encoding="utf-8")
            files[f"{FOLDER}/{name}"] = shipped(name, text)
            pending += re.findall(r'preload\("(\w+\.gd)"\)', text)
    return files
