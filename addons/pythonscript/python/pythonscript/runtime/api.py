"""The engine's description of itself, as native/api_tables.py stored it."""

import keyword
import marshal
import os
from typing import Any

import _godot

Parameter = tuple[str, str, str | None]  # Name, type, and the default as the engine writes it.
MethodEntry = tuple[str, int, str, list[Parameter], list[str]]  # Name, hash, result, parameters, flags.

# These agree with native/convert.h.
ANY, VOID, POINTER, REFERENCE = 0, -1, -2, -3

with open(os.path.join(_godot.bin_folder, "api.tables"), "rb") as _file:
    _tables = marshal.loads(_file.read())

VERSION: tuple[int, int, int] = _tables["version"]
CLASSES: dict[str, bytes] = _tables["classes"]
UTILITIES: dict[str, bytes] = _tables["utilities"]
SINGLETONS: dict[str, str] = _tables["singletons"]
ENUMS: dict[str, dict[str, int]] = _tables["enums"]
CONSTANTS: dict[str, int] = _tables["constants"]
TYPE_NAMES: list[str] = _tables["variant_types"]
TYPE_IDS = {name: index for index, name in enumerate(TYPE_NAMES)}

_PYTHON_HAS_ITS_OWN = {"Nil", "bool", "int", "float", "String", "StringName", "Array", "Dictionary"}
VALUES: dict[str, bytes] = {
    name: entry for name, entry in _tables["values"].items() if name not in _PYTHON_HAS_ITS_OWN
}

_PREFIXES = {"enum": "int", "bitfield": "int", "typedarray": "Array", "typeddictionary": "Dictionary"}
_CODES = TYPE_IDS | {"Variant": ANY, "void": VOID}


def unpack(entry: bytes) -> Any:
    return marshal.loads(entry)


def type_code(name: str) -> int:
    """The code by which the native side knows a type that the dump names."""
    code = _CODES.get(name)
    if code is None:
        prefix = _PREFIXES.get(name.partition("::")[0], "Object")
        code = _CODES[name] = POINTER if name.endswith("*") else TYPE_IDS[prefix]
    return code


def python_name(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name


def enum_class(name: str, members: dict[str, Any]) -> type:
    """A namespace of plain integers, since that is what an engine enum is once compiled."""
    return type(name, (), {"__module__": "godot", **members})


def add_enums(cls: type, enums: dict[str, dict[str, int]]) -> None:
    for name, members in enums.items():
        setattr(cls, name, enum_class(name, members))
        for member, value in members.items():
            setattr(cls, member, value)
