"""Stub lines for the things that engine classes and value types both have."""

import re
from collections.abc import Iterable, Iterator

from pythonscript.stubs.annotations import Annotations, Entry, python_name

Member = tuple[str, list[str]]
"""A name, and the lines that declare it."""

_BUILTINS_IN_ANNOTATIONS = {"bool", "bytes", "dict", "float", "int", "list", "object", "str", "tuple"}


def parameters(entry: Entry, types: Annotations) -> list[str]:
    declared = []
    for argument in entry.get("arguments", []):
        annotation = types.argument(argument["type"], required=argument.get("meta") == "required")
        default = " = ..." if "default_value" in argument else ""
        declared.append(f"{python_name(argument['name'])}: {annotation}{default}")
    if entry.get("is_vararg"):
        declared.append("*args: object")
    return declared


def result_type(entry: Entry) -> str:
    """Classes and value types spell this differently in the dump."""
    return str(entry.get("return_value", {}).get("type") or entry.get("return_type", "Nil"))


def define(name: str, declared: Iterable[str], result: str) -> str:
    return f"def {name}({', '.join(declared)}) -> {result}: ..."


def overloaded(definitions: list[str]) -> list[str]:
    if len(definitions) == 1:
        return definitions
    return [line for definition in definitions for line in ("@overload", definition)]


def method(entry: Entry, types: Annotations) -> Member:
    name = python_name(entry["name"])
    result = types.result(result_type(entry))
    if entry.get("is_static"):
        return name, ["@staticmethod", define(name, parameters(entry, types), result)]
    return name, [define(name, ["self", *parameters(entry, types)], result)]


def getter(name: str, annotation: str) -> list[str]:
    return ["@property", define(name, ["self"], annotation)]


def constant(entry: Entry) -> Member:
    return entry["name"], [f"{entry['name']}: Final = {entry['value']}"]


def enum(entry: Entry) -> Iterator[Member]:
    """Each value stands both alone and inside a class of the enum's name."""
    values = [constant(value) for value in entry["values"]]
    yield from values
    name = entry["name"].rpartition(".")[2]
    yield name, class_lines(name, values)


def class_lines(heading: str, members: Iterable[Member]) -> list[str]:
    """Of two members with one name, the first is kept."""
    unique: dict[str, list[str]] = {}
    for name, lines in members:
        unique.setdefault(name, lines)
    body = [line for lines in unique.values() for line in lines] or ["..."]
    for hidden in _BUILTINS_IN_ANNOTATIONS.intersection(unique):
        body = [re.sub(rf"(?<=[ \[]){hidden}\b(?!\(|: [^.])", f"builtins.{hidden}", line) for line in body]
    return [f"class {heading}:", *(f"    {line}" for line in body)]
