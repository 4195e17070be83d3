"""The engine's classes as Python classes, each built when first needed."""

from _thread import RLock
from typing import Any

import _godot
import godot
from pythonscript.runtime import api, methods, object_members

_classes: dict[str, type] = {}
_parents: dict[str, str] = {}
_building = RLock()


def declare(name: str, parent: str) -> None:
    """Makes known a class that is not in the dump."""
    _parents[name] = parent


def engine_class(name: str) -> type:
    with _building:
        if name not in _classes:
            _classes[name] = _build(name) if name in api.CLASSES else _build_unlisted(name)
        return _classes[name]


def is_engine_class(cls: type) -> bool:
    return _classes.get(cls.__name__) is cls or cls is _godot.EngineObject


def engine_base(cls: type) -> type:
    return next(base for base in cls.__mro__ if is_engine_class(base))


def parameter_class(method: _godot.Method, index: int) -> type:
    return engine_class(method.parameters[index][1])


def _new_class(name: str, parent: str | None, *, instantiable: bool) -> type:
    base = engine_class(parent) if parent else _godot.EngineObject
    names = {"__module__": "godot", "__slots__": (), "_engine_class_": name, "_instantiable_": instantiable}
    return type(name, (base,), names)


def _build_unlisted(name: str) -> type:
    """One of the engine's internal classes, or another extension's. Its own members are found dynamically."""
    if name in _parents:
        return _new_class(name, _parents[name], instantiable=True)
    parent = godot.ClassDB.get_parent_class(name) or "Object"
    return _new_class(name, parent, instantiable=godot.ClassDB.can_instantiate(name))


def _build(name: str) -> type:
    entry = api.unpack(api.CLASSES[name])
    cls = _new_class(name, entry["parent"], instantiable=entry["instantiable"])
    # A node's accessors and arithmetic never wait for another thread. Giving up the GIL doubles their cost.
    is_node = any(base.__name__ == "Node" for base in cls.__mro__)
    accessors = {accessor for row in entry["properties"] for accessor in row[1:3]}
    for method in entry["methods"]:
        if "virtual" in method[4]:
            setattr(cls, method[0], _not_overridden)
        else:
            quick = is_node and (
                "const" in method[4] or method[0] in accessors or _takes_only_numbers(method)
            )
            methods.add_method(methods.CLASS_METHOD, cls, method, keeps_gil=quick)
    for row in entry["properties"]:
        setattr(cls, api.python_name(row[0]), _property(cls, *row))
    for signal in entry["signals"]:
        slot = object_members.SignalSlot()
        slot.__set_name__(cls, signal)
        setattr(cls, api.python_name(signal), slot)
    for constant, value in entry["constants"].items():
        setattr(cls, constant, value)
    api.add_enums(cls, entry["enums"])
    object_members.extend(cls)
    return cls


def _takes_only_numbers(method: api.MethodEntry) -> bool:
    return bool(method[3]) and all(row[1] in ("float", "Vector2", "Vector3") for row in method[3])


def _not_overridden(*_: object) -> None:
    """So that an override may call super()."""


def _property(
    cls: type, name: str, getter_name: str | None, setter_name: str | None, indexed: bool
) -> object:
    getter: Any = getattr(cls, getter_name or "", None)
    setter: Any = getattr(cls, setter_name or "", None)
    if not indexed and type(getter) is _godot.Method and (not setter_name or type(setter) is _godot.Method):
        return _godot.make_property(name, getter, setter)
    return property(
        lambda target: _godot.get_member(target, name, None),
        lambda target, value: object_members.set_dynamic(target, name, value),
    )
