"""Keeping to the types that GDScript has been told of.

GDScript reads a typed result or field without checking it, so another type there is garbage or a crash.
Python may well give one: an `int` for a `float`, or nothing after an exception.
"""

from typing import Any, NamedTuple

import _godot
import godot
from pythonscript.runtime import api
from pythonscript.runtime.descriptions import Description

_OBJECT, _STRING = api.TYPE_IDS["Object"], api.TYPE_IDS["String"]


class Promise(NamedTuple):
    type: int  # native/instance.c reads this one.
    engine_class: str
    member: str


def make(cls: type, name: str, description: Description) -> None:
    """For a method's result or a field, of this class and its subclasses."""
    if script_class := vars(cls).get("_script_class_"):
        script_class.promises.pop(name, None)
        if description.type != api.ANY:
            script_class.promises[name] = Promise(
                description.type, _engine_class(description.class_name), f"{cls.__name__}.{name}"
            )
    subclass: type
    for subclass in cls.__subclasses__():
        make(subclass, name, description)


def as_promised(promise: Promise, value: Any) -> object:
    """`value`, converted as a GDScript variable of that type would convert it."""
    found = godot.typeof(value)
    if promise.type == _OBJECT:
        if value is None or (
            found == _OBJECT and (not godot.is_instance_valid(value) or _is_a(value, promise))
        ):
            return value
    elif found == promise.type or _godot.can_convert(found, promise.type):
        return value if found == promise.type else godot.type_convert(value, promise.type)
    wanted = promise.engine_class if promise.type == _OBJECT else api.TYPE_NAMES[promise.type]
    raise TypeError(f"{promise.member} gave {type(value).__name__}, but GDScript was told to expect {wanted}")


def empty(promise: Promise) -> object:
    """What a typed GDScript function gives when it fails."""
    return "" if promise.type == _STRING else godot.type_convert(None, promise.type)


def _is_a(value: object, promise: Promise) -> bool:
    return isinstance(value, godot.Object) and value.is_class(promise.engine_class)


def _engine_class(name: str) -> str:
    """Only that matters to memory, and in the editor an object may have a mere placeholder of its script."""
    bases = (
        {entry["class"]: entry["base"] for entry in godot.ProjectSettings.get_global_class_list()}
        if name
        else {}
    )
    while name in bases:
        name = bases.pop(name)
    return name or "Object"
