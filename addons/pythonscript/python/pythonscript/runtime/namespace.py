"""The names that the `godot` module offers."""

import builtins
import importlib
from typing import Any

import _godot
import godot
from pythonscript.runtime import (
    api,
    autoloads,
    classes,
    declarations,
    importer,
    methods,
    script_class,
    tasks,
    values,
)


def load(path: str, kind: type | None = None) -> Any:
    """The resource at `path`, checked to be a `kind` if that is given."""
    if not godot.ResourceLoader.exists(path):
        raise FileNotFoundError(f"there is no resource at {path}")
    if importer.is_importing() and importer.on_pool_thread() and not godot.ResourceLoader.has_cached(path):
        from pythonscript.runtime import pool_threads

        resource = pool_threads.load_aside(path)
    else:
        resource = godot.ResourceLoader.load(path)
    if resource is None:
        raise OSError(f"the engine could not load {path}")
    if kind is not None and not isinstance(resource, kind):
        raise TypeError(f"{path} is a {type(resource).__name__}, not a {kind.__name__}")
    return resource


_OURS: dict[str, object] = {
    "exposed": script_class.exposed,
    "export": declarations.Export,
    "signal": declarations.SignalDeclaration,
    "onready": declarations.OnReady,
    "tool_button": declarations.ToolButton,
    "rpc": declarations.rpc,
    "spawn": tasks.spawn,
    "defer": tasks.defer,
    "load": load,
    "is_instance_valid": _godot.is_alive,
    "GDString": str,
    "StringName": str,
}


def public_names() -> list[str]:
    enums = {name.partition(".")[0] for name in api.ENUMS}
    return sorted({*_OURS, *api.CLASSES, *api.VALUES, *api.UTILITIES, *api.CONSTANTS, *enums})


def _is_running(singleton: str) -> bool:
    """One that is not is offered as its class, so that a tool script can import it in a game too."""
    if singleton == "EditorInterface":
        return godot.Engine.is_editor_hint()
    return singleton == "Engine" or godot.Engine.has_singleton(singleton)


def look_up(name: str) -> object:
    if name in _OURS:
        return _OURS[name]
    if name in api.SINGLETONS and _is_running(name):
        return _godot.singleton(name)
    if name in api.CLASSES:
        return classes.engine_class(name)
    if name in api.VALUES:
        return values.value_type(api.TYPE_IDS[name])
    if name in api.CONSTANTS:
        return api.CONSTANTS[name]
    if name in api.UTILITIES:
        return methods.make_method(methods.UTILITY, None, api.unpack(api.UTILITIES[name]), keeps_gil=False)
    if name in api.ENUMS:
        return api.enum_class(name, api.ENUMS[name])
    if name == "Variant":
        inner = {key: members for key, members in api.ENUMS.items() if key.startswith("Variant.")}
        return api.enum_class(name, {key[8:]: api.enum_class(key[8:], inner[key]) for key in inner})
    if name == "__all__":
        return [public for public in public_names() if not hasattr(builtins, public)]
    if not name.startswith("_") and godot.ClassDB.class_exists(name):
        return classes.engine_class(name)
    raise AttributeError(f"module 'godot' has no attribute {name!r}", name=name, obj=godot)


def install() -> None:
    """Gives the `godot` package its contents."""

    def remember(name: str) -> object:
        value = vars(godot)[name] = look_up(name)
        return value

    vars(godot).update(__getattr__=remember, __dir__=public_names)
    vars(importlib.import_module("godot.globals")).update(__getattr__=autoloads.look_up)
