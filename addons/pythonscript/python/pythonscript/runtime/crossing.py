"""Python objects that have no counterpart in the engine."""

from functools import partial
from types import BuiltinMethodType, FunctionType, MethodType
from typing import Any

import _godot
import godot
from pythonscript.runtime import api, autoloads, extension
from pythonscript.runtime.dynamic_calls import DynamicMethod


def simplify(value: Any) -> object:
    """Something that the engine can hold, and that stands for `value`."""
    if type(value) is autoloads.Awaited:
        return autoloads.resolve(value)
    if hasattr(value, "__array_interface__") and hasattr(value, "tolist"):
        return value.tolist()
    return extension.box(value)


def hashable(key: object) -> object:
    return tuple(hashable(item) for item in key) if isinstance(key, list) else key


def callable_or_owner(function: Any) -> object:
    """The engine's own Callable for an object's method; for a closure over `self`, that object; or None."""
    if type(function) is partial:
        found = callable_or_owner(function.func)
        return found.get_object() if isinstance(found, godot.Callable) else found
    if type(function) is DynamicMethod:
        return godot.Callable(function.target, function.name)
    if type(function) is MethodType and isinstance(function.__self__, _godot.EngineObject):
        owner: Any = function.__self__
        name = getattr(function.__func__, "__name__", "")
        if getattr(type(owner), name, None) is function.__func__ and owner.has_method(name):
            return godot.Callable(owner, name)
        return owner
    if type(function) is FunctionType and function.__closure__ and "self" in function.__code__.co_freevars:
        owner = function.__closure__[function.__code__.co_freevars.index("self")].cell_contents
        return owner if isinstance(owner, _godot.EngineObject) else None
    return None


def partial_hash(function: object) -> int:
    return hash(_identity(function))


def same_partial(left: object, right: object) -> bool:
    """Whether to connect one is to connect the other."""
    return _identity(left) == _identity(right)


def _identity(value: Any) -> object:
    """Values count by equality. Lists and objects by identity: two that are equal now may not stay so."""
    kind = type(value)
    if kind is partial:
        named = sorted(value.keywords.items(), key=lambda item: item[0])
        return kind, _identity((value.func, value.args, *named))
    if isinstance(value, tuple):
        return tuple, *map(_identity, value)
    if kind is DynamicMethod:
        return kind, id(value.target), value.name
    if kind in (bool, float, MethodType, BuiltinMethodType):
        return kind, value
    if kind.__module__ == "godot" and kind.__name__ in api.VALUES and not kind.__name__.startswith("Packed"):
        return kind, value
    return value if isinstance(value, int | str) else (object, id(value))
