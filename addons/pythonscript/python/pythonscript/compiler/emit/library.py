"""The support library: GDScript for what Python has and GDScript lacks.

The engine compiles all of every script that another preloads, at each start. So each function that a script
calls ships as a part of its own: `PyText.split` becomes `PyText_split.split`, in `text/split.gd`. A part has
a copy of whatever it names in its own source file. To share code or state instead, qualify the name.
Qualified as `LaterText.recase`, the part is loaded only if the call is reached.
"""

import posixpath
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from pythonscript.compiler.emit.pruning import STRING, SupportFile

FOLDER = "pythonscript_support"
SOURCE = Path(__file__).parents[1] / "support"
_WHOLE = {"Py": "core", "PyIterator": "iterator", "PyLogger": "logger", "PyRandom": "random"}
_IN_PARTS = {
    "PyAny": "any",
    "PyDicts": "dicts",
    "PyDraws": "draws",
    "PyEngine": "engine",
    "PyFormat": "format",
    "PyLists": "lists",
    "PyNumbers": "numbers",
    "PyRepr": "repr",
    "PySets": "sets",
    "PyText": "text",
    "PyValues": "values",
}
_FILES = _WHOLE | _IN_PARTS
_MENTION = re.compile(
    rf"{STRING.pattern}|#.*|"
    rf"(?<![\w.])(?:({'|'.join(_IN_PARTS)})\.(\w+)|({'|'.join(_WHOLE)})\b)"
)
_LATER = re.compile(r"\bLater([A-Z]\w+)\.(\w+)")
_SHIPPED_PATH = re.compile(rf'(?:load|module)\("res://({FOLDER}/[\w/]+\.gd)"\)')
_ATTRIBUTE = re.compile(r'[."](\w+)')


def read_library() -> dict[str, str]:
    """Each support file by its alias, without what only its readers need."""
    library = {}
    for alias, name in _FILES.items():
        lines = (SOURCE / f"{name}.gd").read_text(encoding="utf-8").splitlines()
        code = [f"{line}\n" for line in lines if line.strip() and not line.lstrip().startswith("#")]
        library[alias] = "".join(code).replace(": Variant", "")
    return library


@cache
def support_files() -> dict[str, SupportFile]:
    return {alias: SupportFile.parse(text) for alias, text in read_library().items()}


@cache
def paths() -> dict[str, str]:
    """By the constant that a script preloads it as, the path in a compiled project of each file or part."""
    found = {alias: f"{FOLDER}/{name}.gd" for alias, name in _WHOLE.items()}
    for alias, name in _IN_PARTS.items():
        public = (
            member for member in support_files()[alias].members if member[0] != "_" and not member.isupper()
        )
        found |= {f"{alias}_{member}": f"{FOLDER}/{name}/{member}.gd" for member in public}
    return found


def reserved_names() -> set[str]:
    return {*_FILES, *paths()}


def link(line: str, needed: set[str]) -> str:
    """The line with its calls aimed at parts. Adds the constants that it then names to `needed`."""

    def aim(found: re.Match[str]) -> str:
        file, member, whole = found.groups()
        if file:
            needed.add(f"{file}_{member}")
            return f"{file}_{member}.{member}"
        if whole:
            needed.add(whole)
        return found[0]

    return _MENTION.sub(aim, line) if "Py" in line else line


def library_files(scripts: Iterable[str]) -> dict[str, str]:
    """What these linked scripts load of the library, by path in a compiled project."""
    program = "\n".join(scripts)
    # A method is called on an object whose class the text may not tell.
    members = (text for file in support_files().values() for text in file.members.values())
    library = _LATER.sub(_loaded_later, "".join(members))
    attributes = set(_ATTRIBUTE.findall(program + library))
    aliases = {path: alias for alias, path in paths().items()}
    shipped: dict[str, str] = {}
    pending = _SHIPPED_PATH.findall(program)
    while pending:
        if (path := pending.pop()) in aliases and path not in shipped:
            shipped[path], needed = _shipped(aliases[path], attributes)
            pending += [*map(paths().__getitem__, needed), *_SHIPPED_PATH.findall(shipped[path])]
    return dict(sorted(shipped.items()))


def _shipped(alias: str, attributes: set[str]) -> tuple[str, set[str]]:
    """A file's text, and the aliases that it preloads, its own included.

    At exit the engine clears each script in turn. If that frees the one next in line, it stops there and
    reports all the rest as leaked. A script that holds itself lasts until its own turn.
    """
    source, _, member = alias.partition("_")
    file, needed = support_files()[source], {alias}
    members = file.reached_from([member] if member else [*attributes, *file.hooks()])
    members = _LATER.sub(_loaded_later, members)
    code = "".join(link(line, needed) for line in members.splitlines(keepends=True))
    folder = posixpath.dirname(paths()[alias])
    preloads = (
        f'const {name} = preload("{posixpath.relpath(paths()[name], folder)}")\n' for name in sorted(needed)
    )
    return file.head + "".join(preloads) + code, needed


def _loaded_later(found: re.Match[str]) -> str:
    path = paths()[f"Py{found[1]}_{found[2]}"]
    return f'Py.module("res://{path}").{found[2]}'
