"""Python's values, as the debugger and the remote inspector can show them."""

from enum import Enum
from itertools import islice
from typing import Any

import _godot

_DEPTH = 4
_ITEMS = 200
_TEXT = 2000


def shown(value: Any, depth: int = _DEPTH) -> object:
    """What the engine has a type for stays as it is. An object is its fields, and anything else its repr."""
    kind: Any = type(value)
    if value is None or kind in (bool, float) or (kind is int and value.bit_length() < 64):
        return value
    if kind is str:
        return _text(value)
    if isinstance(value, _godot.EngineObject):
        return value if _godot.is_alive(value) else repr(value)
    if kind.__module__ == "godot":
        return value
    if depth and kind in (list, tuple):
        rest = [f"and {len(value) - _ITEMS} more"] if len(value) > _ITEMS else []
        return [shown(item, depth - 1) for item in value[:_ITEMS]] + rest
    if depth and isinstance(value, dict):
        items = {shown(key, 0): shown(item, depth - 1) for key, item in islice(value.items(), _ITEMS)}
        return items | ({"...": f"and {len(value) - _ITEMS} more"} if len(value) > _ITEMS else {})
    if isinstance(value, Enum):
        return f"{kind.__name__}.{value.name}"
    if depth and kind.__repr__ is object.__repr__ and hasattr(value, "__dict__"):
        return shown({"class": kind.__name__, **vars(value)}, depth)
    try:
        return _text(repr(value))
    except Exception as error:
        return f"<{kind.__name__}, whose repr raised {type(error).__name__}>"


def is_opaque(value: Any, depth: int = _DEPTH) -> bool:
    """Whether any of it would cross as a box, or not at all."""
    if type(value) in (list, tuple, dict):
        parts = [*value, *value.values()] if type(value) is dict else value
        return not depth or any(is_opaque(part, depth - 1) for part in parts)
    return shown(value, 0) is not value and not (type(value) is str and shown(value) == value)


def _text(text: str) -> str:
    cut = text[:_TEXT] + "..." if len(text) > _TEXT else text
    return cut.replace("\0", "\\0").encode(errors="backslashreplace").decode()
