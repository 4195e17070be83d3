"""Calls to methods that the API dump does not know, such as a GDScript's."""

from typing import Any

import _godot
import godot
from pythonscript.runtime import api
from pythonscript.runtime.methods import python_type_name

# Callable::CallError
_INVALID_METHOD, _INVALID_ARGUMENT, _TOO_MANY, _TOO_FEW, _NULL_INSTANCE = range(1, 6)


class DynamicMethod:
    """A bound method. Unlike the engine's Callable, whose members it offers, it keeps its object alive."""

    def __init__(self, target: Any, name: str) -> None:
        self.target = target
        self.name = name

    def __call__(self, *arguments: object) -> Any:
        return self.target.call(self.name, *arguments)

    def __getattr__(self, name: str) -> Any:
        return getattr(godot.Callable(self.target, self.name), name)


def _item_type(name: str) -> tuple[int, str, object]:
    """The Variant type, class and script that a typed container takes for a type's name in GDScript."""
    for entry in godot.ProjectSettings.get_global_class_list():
        if entry["class"] == name:
            script = godot.load(entry["path"], godot.Script)
            return godot.TYPE_OBJECT, script.get_instance_base_type(), script
    if godot.ClassDB.class_exists(name):
        return godot.TYPE_OBJECT, name, None
    return (api.ANY if name == "Variant" else api.TYPE_IDS.get(name, godot.TYPE_INT)), "", None


def _as_declared(target: Any, method: str, index: int, given: object) -> object | None:
    """`given` as the typed Array or Dictionary that the method declares: GDScript takes no other."""
    for entry in target.get_method_list():
        if entry["name"] == method and index < len(entry["args"]):
            declared = entry["args"][index]
            if declared["hint_string"] and declared["type"] == godot.typeof(given):
                parts = [part for name in declared["hint_string"].split(";") for part in _item_type(name)]
                return _godot.typed_container(declared["type"], given, *parts)
    return None


def retry_or_refuse(
    method: _godot.Method, receiver: Any, arguments: tuple[Any, ...], error: int, index: int, expected: int
) -> object:
    """Deals with a call that the engine turned down before making it."""
    name = str(receiver) if method.qualified_name == "Callable.call" else method.qualified_name
    if name == "Object.call":
        called, *values = arguments
        name = f"{type(receiver).__name__}.{called}"
        if error == _INVALID_ARGUMENT and isinstance(values[index], list | tuple | dict):
            values[index] = _as_declared(receiver, called, index, values[index])
            if values[index] is not None:
                return receiver.call(called, *values)
    if error == _INVALID_METHOD:
        raise AttributeError(f"there is no method {name}()")
    if error == _NULL_INSTANCE:
        raise ReferenceError(f"{name}() belongs to an object that has been freed")
    if error == _INVALID_ARGUMENT:
        wanted = python_type_name(api.TYPE_NAMES[expected])
        raise TypeError(f"{name}() cannot take argument {index + 1} as the {wanted} that it declares")
    limit = "at most" if error == _TOO_MANY else "at least"
    raise TypeError(f"{name}() takes {limit} {expected} argument(s)")
