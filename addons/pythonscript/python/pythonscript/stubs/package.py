"""Assemble the stub files."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

from pythonscript.stubs import members, refinements
from pythonscript.stubs.annotations import Annotations, Entry
from pythonscript.stubs.classes import class_stubs
from pythonscript.stubs.values import value_stubs

_GLOBALS = '''\
"""The project's autoloads and GDScript classes. Generated; do not edit."""

from typing import Any

def __getattr__(name: str) -> Any: ...
def _declare_autoloads() -> object: ...

# The mypy plugin acts on this call: it puts those names in place of __getattr__.
_autoloads = _declare_autoloads()
'''


def generate(api_json: Path, out: Path) -> None:
    """Write `out/godot/*.pyi` for the engine that dumped `api_json`."""
    api = json.loads(api_json.read_text(encoding="utf-8"))
    template = Path(__file__).with_name("script_api.pyi.in").read_text(encoding="utf-8")
    package = out / "godot"
    package.mkdir(parents=True, exist_ok=True)
    write_whole(package / "__init__.pyi", template.replace("# ENGINE API", "\n".join(_engine_api(api))))
    write_whole(package / "globals.pyi", _GLOBALS)


def write_whole(path: Path, text: str) -> None:
    """A type checker running at the same moment must never see half a file."""
    partial = path.with_suffix(f".{os.getpid()}.partial")
    partial.write_text(text, encoding="utf-8")
    partial.replace(path)


def _engine_api(api: Entry) -> Iterator[str]:
    types = Annotations(api)
    yield from value_stubs(api, types)
    yield from class_stubs(api, types)
    yield from _constants(api)
    yield from _functions(api, types)


def _constants(api: Entry) -> Iterator[str]:
    declared = [members.constant(entry) for entry in api["global_constants"]]
    inside_variant: list[members.Member] = []
    for entry in api["global_enums"]:
        *values, holder = members.enum(entry)
        declared += values
        (inside_variant if entry["name"].startswith("Variant.") else declared).append(holder)
    for _, lines in declared:
        yield from lines
    yield from members.class_lines("Variant", inside_variant)


def _functions(api: Entry, types: Annotations) -> Iterator[str]:
    for entry in api["utility_functions"]:
        name = entry["name"]
        result = types.result(members.result_type(entry))
        if name in refinements.FUNCTIONS:
            yield refinements.FUNCTIONS[name]
        elif name == "str":
            continue  # It would hide Python's `str` from every annotation in the file.
        elif entry["is_vararg"]:
            yield members.define(name, ["*args: object"], result)
        else:
            yield members.define(name, members.parameters(entry, types), result)
