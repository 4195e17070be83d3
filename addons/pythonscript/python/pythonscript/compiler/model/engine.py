"""The engine's classes, value types and global names, from its API dump."""

import json
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from pythonscript.toolchain.cache import cached, digest
from pythonscript.toolchain.files import content_digest

Entry = dict[str, Any]


@dataclass
class EngineClass:
    """A class or a value type. Each table includes what is inherited."""

    methods: dict[str, Entry] = field(default_factory=dict)
    properties: dict[str, Entry] = field(default_factory=dict)
    signals: dict[str, Entry] = field(default_factory=dict)
    constants: set[str] = field(default_factory=set)
    constructors: list[Entry] = field(default_factory=list)
    constant_types: dict[str, str] = field(default_factory=dict)
    is_of_editor: bool = False
    """An exported game does not have it."""
    is_abstract: bool = False
    """Only its subclasses can be constructed."""

    @cached_property
    def non_methods(self) -> frozenset[str]:
        return frozenset({"script", *self.properties, *self.signals, *self.constants})

    @cached_property
    def names(self) -> frozenset[str]:
        return self.non_methods.union(self.methods, ["free"])


class Engine:
    def __init__(self, api: Entry) -> None:
        self._entries: dict[str, str] = api["classes"]
        self._classes: dict[str, EngineClass] = {}
        self.functions: dict[str, Entry] = {entry["name"]: entry for entry in api["utility_functions"]}
        self.singletons = frozenset(entry["name"] for entry in api["singletons"])
        self.type_names = frozenset(self._entries) | {entry["name"] for entry in api["global_enums"]}
        self.constants = frozenset(value["name"] for enum in api["global_enums"] for value in enum["values"])

    def __contains__(self, name: str) -> bool:
        return name in self._entries

    def __getitem__(self, name: str) -> EngineClass:
        if name not in self._classes:
            self._classes[name] = self._read(json.loads(self._entries[name]))
        return self._classes[name]

    def _read(self, entry: Entry) -> EngineClass:
        base = self[entry["inherits"]] if "inherits" in entry else EngineClass()

        def named(*keys: str) -> dict[str, Entry]:
            return {item["name"]: item for key in keys for item in entry.get(key, [])}

        values = [value["name"] for enum in entry.get("enums", []) for value in enum["values"]]
        return EngineClass(
            base.methods | named("methods"),
            base.properties | named("properties", "members"),
            base.signals | named("signals"),
            base.constants.union(named("constants", "enums"), values),
            entry.get("constructors", []),
            {name: constant.get("type", "int") for name, constant in named("constants").items()},
            is_of_editor=entry.get("api_type") == "editor",
            is_abstract=entry.get("is_instantiable") is False,
        )


@cache
def load_engine(api_json: Path) -> Engine:
    """A project names few classes, so a cached copy keeps each as text, to be parsed when asked for."""

    def write_index(folder: Path) -> None:
        api = json.loads(api_json.read_bytes())
        index = {key: api[key] for key in ("utility_functions", "singletons", "global_enums")}
        index["classes"] = {
            entry["name"]: json.dumps(entry) for entry in api["builtin_classes"] + api["classes"]
        }
        (folder / "index.json").write_text(json.dumps(index), encoding="utf-8")

    folder = cached(
        f"api-index/{digest(str(api_json), content_digest({'engine.py': Path(__file__)}))}", write_index
    )
    return Engine(json.loads((folder / "index.json").read_bytes()))


def result_type(method: Entry) -> str:
    """The dump's name for what a method returns; empty if nothing."""
    return str(method.get("return_type") or method.get("return_value", {}).get("type", ""))
