"""Vector2, Color, Signal, the packed arrays and the other value types."""

from _thread import RLock
from collections.abc import Generator
from typing import Any, NoReturn

import _godot
from pythonscript.runtime import api, methods

_types: dict[int, type] = {}
_building = RLock()


def value_type(type_id: int) -> type:
    with _building:
        if type_id not in _types:
            name = api.TYPE_NAMES[type_id]
            _types[type_id] = _godot.make_value_type(type_id, f"godot.{name}")
            if name in api.VALUES:  # A typed Array or Dictionary is only ever passed on.
                _fill(_types[type_id], type_id, api.unpack(api.VALUES[name]))
        return _types[type_id]


def _fill(cls: Any, type_id: int, entry: dict[str, Any]) -> None:
    calls_out = cls.__name__ in ("Callable", "Signal")
    for method in entry["methods"]:
        methods.add_method(methods.VALUE_METHOD, cls, method, keeps_gil=not calls_out)
    for name, field_type in entry["fields"]:
        setattr(cls, name, _godot.make_field(type_id, name, api.type_code(field_type)))
    for name in entry["constants"]:
        setattr(cls, name, _godot.value_constant(type_id, name))
    api.add_enums(cls, entry["enums"])
    cls.__repr__ = _repr
    cls.__copy__ = cls.__deepcopy__ = _copy
    if entry["fields"]:
        cls.replace = _replace
    if hasattr(cls, "abs"):
        cls.__abs__ = cls.abs
    if cls.__name__ == "Callable":
        cls.__call__ = cls.call
    elif cls.__name__ == "Signal":
        cls.__await__ = _await_signal
        cls.__class_getitem__ = classmethod(lambda signal_class, _: signal_class)


def _repr(value: object) -> str:
    text = str(value)
    return type(value).__name__ + (text if text.startswith("(") else f"({text})")


def _copy(value: Any, _memo: object = None) -> object:
    return value.duplicate() if hasattr(value, "duplicate") else value


def _replace(value: object, /, **parts: object) -> object:
    """A copy with the given fields changed."""
    for name, part in parts.items():
        value = _godot.with_field(value, name, part)
    return value


def _await_signal(signal: object) -> Generator[object, list[object], object]:
    arguments = yield signal
    if len(arguments) > 1:
        return tuple(arguments)
    return arguments[0] if arguments else None


def refuse_assignment(value: object, name: str) -> NoReturn:
    kind = type(value).__name__
    if hasattr(value, "replace") and hasattr(value, name):
        raise AttributeError(
            f"a {kind} cannot be changed in place. Assign a changed copy instead: "
            f"thing.field = thing.field.replace({name}=...)"
        )
    raise AttributeError(f"a {kind} has no field {name!r} that can be set")


def construct_by_name(cls: type, positional: tuple[object, ...], named: dict[str, object]) -> object:
    """Calls a constructor given keywords, and explains any call that fits none."""
    entry = api.unpack(api.VALUES[cls.__name__])
    signatures = [[api.python_name(name) for name in names] for names in entry["constructors"]]
    for names in signatures:
        rest = names[len(positional) :]
        if named and set(rest) == named.keys():
            return cls(*positional, *(named[name] for name in rest))
    given = [type(value).__name__ for value in positional] + [f"{name}=" for name in named]
    choices = " or ".join(dict.fromkeys(f"({', '.join(names)})" for names in signatures))
    raise TypeError(f"{cls.__name__}() cannot be made from ({', '.join(given)}); it takes {choices}")


def packed_items(source: Any, element: int) -> tuple[object, ...]:
    """The items for a packed array, from whatever could not be copied as a buffer."""
    if not hasattr(source, "__array_interface__"):
        return tuple(source)
    if api.TYPE_NAMES[element] in api.VALUES:
        return tuple(value_type(element)(*row) for row in source.tolist())
    return tuple(source.ravel().tolist())
