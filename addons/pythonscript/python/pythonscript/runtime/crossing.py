"""Python objects that have no counterpart in the engine."""

from types import FunctionType, MethodType
from typing import Any

import _godot
import godot
from pythonscript.runtime import autoloads, extension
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
