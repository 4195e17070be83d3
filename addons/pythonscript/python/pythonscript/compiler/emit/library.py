"""The support library: GDScript for what Python has and GDScript lacks."""

import re
from collections.abc import Iterable
from pathlib import Path

from pythonscript.compiler.emit.pruning import prune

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


def read_library() -> dict[str, str]:
    """Each support file, without what only its readers need."""
    library = {}
    for name in ALIASES.values():
        lines = (SOURCE / name).read_text(encoding="utf-8").splitlines()
        code = [f"{line}\n" for line in lines if line.strip() and not line.lstrip().startswith("#")]
        library[name] = "".join(code).replace(": Variant", "")
    return library


def library_files(scripts: Iterable[str]) -> dict[str, str]:
    """What these scripts use of the library, by path in a compiled project. Each file refers to itself.

    At exit the engine clears each script in turn. If that frees the one next in line, it stops there and
    reports all the rest as leaked. A script that holds itself lasts until its own turn.
    """
    files = prune(read_library(), ALIASES, scripts)
    return {f"{FOLDER}/{name}": f'{text}const _ITSELF = preload("{name}")\n' for name, text in files.items()}
