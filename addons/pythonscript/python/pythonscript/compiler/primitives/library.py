"""The support library: GDScript for what Python has and GDScript lacks.

The engine compiles all of every script that another preloads, at each start. So each function that a script
calls ships as a part of its own: `PyText.split` becomes `PyText_split.split`, in `text/split.gd`. A part has
a copy of whatever it names in its own source file. To share code or state instead, qualify the name.
Qualified as `LaterText.recase`, the part is loaded only if the call is reached.
"""

import re
from functools import cache, lru_cache
from pathlib import Path

from pythonscript.compiler.output import FOLDER
from pythonscript.compiler.primitives.support_file import STRING, SupportFile

SOURCE = Path(__file__).parents[1] / "support"
UNWINDING = {"PyErrors": "errors", "PyExceptions": "exceptions", "PyHandlers": "handlers"}
_WHOLE = {
    **UNWINDING,
    "Py": "core",
    "PyGenerator": "generator",
    "PyConsole": "console",
    "PyIterator": "iterator",
    "PyLogger": "logger",
    "PyRandom": "random",
    "PyRange": "range",
}
_IN_PARTS = {
    "PyAny": "any",
    "PyCodecs": "codecs",
    "PyDicts": "dicts",
    "PyDraws": "draws",
    "PyEngine": "engine",
    "PyFlags": "flags",
    "PyFormat": "format",
    "PyFunctions": "functions",
    "PyLists": "lists",
    "PyNumbers": "numbers",
    "PyObjects": "objects",
    "PyOverflow": "overflow",
    "PyPairs": "pairs",
    "PyPartials": "partials",
    "PyRepr": "repr",
    "PyRuns": "runs",
    "PySets": "sets",
    "PyText": "text",
    "PyUnwinding": "unwinding",
    "PyValues": "values",
}
_FILES = _WHOLE | _IN_PARTS
_ON_FIRST_USE = frozenset(
    {
        "PyCodecs_decode",
        "PyCodecs_encode",
        "PyRepr_once",
        "PyRepr_repr",
        "PyText_repr",
    }
)
"""Long parts that no script preloads. Each is slow enough to hide the look-up that a call then needs."""
MENTION = re.compile(
    rf"{STRING.pattern}|#.*|"
    rf"(?<![\w.])(?:({'|'.join(_IN_PARTS)})\.(\w+)|({'|'.join(_WHOLE)})\b)"
)
"""In the library's source. It has a file and a member, or a file that ships whole, or else nothing."""
LATER = re.compile(r"\bLater([A-Z]\w+)\.(\w+)")
_LOADED = re.compile(rf'load\("res://({FOLDER}/[\w/]+\.gd)"\)')
_ATTRIBUTE = re.compile(r'[."](\w+)')
_KEPT_SOURCES = 1024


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


def part_of(primitive: str) -> str:
    """The constant for the file that a function ships in: `PyText_split` for `PyText.split`."""
    file, member, *_ = primitive.split(".")
    return file if file in _WHOLE else f"{file}_{member}"


def is_preloaded(part: str) -> bool:
    return part not in _ON_FIRST_USE


def is_class(name: str) -> bool:
    """Or an inner class of one."""
    return name.partition(".")[0] in _WHOLE


@lru_cache(_KEPT_SOURCES)
def preloaded_by(source: str) -> frozenset[str]:
    """The constants for the parts that this piece of the library names."""
    mentions = (found.groups() for found in MENTION.finditer(source))
    named = {f"{file}_{member}" if file else whole for file, member, whole in mentions if file or whole}
    return frozenset(named | {"Py"} if LATER.search(source) else named)


@lru_cache(_KEPT_SOURCES)
def loaded_by(source: str) -> frozenset[str]:
    """Likewise those that it loads only when it needs them."""
    later = {f"Py{file}_{member}" for file, member in LATER.findall(source)}
    loaded = _LOADED.findall(source)
    return frozenset(later | {alias for alias in _WHOLE if paths()[alias] in loaded})


@lru_cache(_KEPT_SOURCES)
def attributes_in(source: str) -> frozenset[str]:
    """The members that this piece of the library may look up on an object."""
    return frozenset(_ATTRIBUTE.findall(source))


@cache
def own_attributes() -> frozenset[str]:
    """Those that any of it may."""
    source = "".join(text for file in support_files().values() for text in file.members.values())
    return attributes_in(LATER.sub("", source)) | {"module"}
