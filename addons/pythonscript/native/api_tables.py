"""Turns the engine's API dump into the tables that `pythonscript.runtime.api` reads.

Parsing the JSON takes longer than starting the engine, so each name is marshalled on its own and
unpacked only when a script imports it.
"""

import json
import marshal
import sys
from pathlib import Path
from typing import Any

Json = dict[str, Any]


def _method(method: Json) -> tuple[Any, ...]:
    returns = method.get("return_type") or method.get("return_value", {}).get("type", "void")
    arguments = [(a["name"], a["type"], a.get("default_value")) for a in method.get("arguments", [])]
    flags = [flag for flag in ("const", "static", "vararg", "virtual") if method.get(f"is_{flag}")]
    return method["name"], method.get("hash", 0), returns, arguments, flags


def _enum(enum: Json) -> dict[str, int]:
    return {value["name"]: value["value"] for value in enum["values"]}


def _members(entry: Json) -> Json:
    return {
        "methods": [_method(method) for method in entry.get("methods", [])],
        "enums": {enum["name"]: _enum(enum) for enum in entry.get("enums", [])},
        "constants": {constant["name"]: constant["value"] for constant in entry.get("constants", [])},
    }


def _class(entry: Json) -> Json:
    return _members(entry) | {
        "parent": entry.get("inherits"),
        "instantiable": entry["is_instantiable"],
        "signals": [signal["name"] for signal in entry.get("signals", [])],
        "properties": [
            (p["name"], p.get("getter"), p.get("setter"), "index" in p) for p in entry.get("properties", [])
        ],
    }


def _value_type(entry: Json) -> Json:
    return _members(entry) | {
        "fields": [(member["name"], member["type"]) for member in entry.get("members", [])],
        "constructors": [[a["name"] for a in c.get("arguments", [])] for c in entry["constructors"]],
    }


def tables(api: Json) -> Json:
    """Every public name of the engine, by kind."""
    if api["header"].get("precision", "single") != "single":
        raise SystemExit("pythonscript needs a single-precision build of Godot, such as the official one.")
    enums = {enum["name"]: _enum(enum) for enum in api["global_enums"]}
    constants = {name: value for members in enums.values() for name, value in members.items()}
    constants |= {constant["name"]: constant["value"] for constant in api["global_constants"]}
    return {
        "version": tuple(api["header"][f"version_{part}"] for part in ("major", "minor", "patch")),
        "classes": {entry["name"]: marshal.dumps(_class(entry)) for entry in api["classes"]},
        "values": {entry["name"]: marshal.dumps(_value_type(entry)) for entry in api["builtin_classes"]},
        "utilities": {entry["name"]: marshal.dumps(_method(entry)) for entry in api["utility_functions"]},
        "singletons": {entry["name"]: entry["type"] for entry in api["singletons"]},
        "enums": enums,
        "constants": constants,
        # The sizes are listed in the order of Variant.Type, and then that of Variant itself.
        "variant_types": [size["name"] for size in api["builtin_class_sizes"][0]["sizes"]][:-1],
    }


if __name__ == "__main__":
    source, target = map(Path, sys.argv[1:])
    target.write_bytes(marshal.dumps(tables(json.loads(source.read_bytes()))))
