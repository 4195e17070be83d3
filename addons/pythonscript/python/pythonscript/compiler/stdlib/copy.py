"""`copy`."""

from typing import Any, Protocol, cast

from pythonscript.compiler.stdlib.intrinsics import (
    clone,
    has_method_named,
    is_copied,
    is_engine_object,
    members,
    replace_fields,
)


class _Copier(Protocol):
    def __copy__(self) -> Any: ...


class _DeepCopier(Protocol):
    def __deepcopy__(self, memo: dict[int, Any]) -> Any: ...


def copy(x: Any) -> Any:
    if has_method_named(x, "__copy__"):
        return cast(_Copier, x).__copy__()
    _check(x)
    return clone(x) if is_copied(x) or not has_method_named(x, "get_class") else x


def deepcopy(x: Any, memo: dict[int, Any] | None = None) -> Any:
    # A container has no id() in the engine, so the memo is two lists under keys that are no object's id.
    memo = {} if memo is None else memo
    return _deep(x, memo.setdefault(0, []), memo.setdefault(1, []), memo)


def _check(value: Any) -> None:
    if is_engine_object(value):
        raise TypeError("an object of the engine cannot be copied: use its duplicate()")


def _deep(value: Any, originals: list[Any], copies: list[Any], memo: dict[int, Any]) -> Any:
    if value is None or isinstance(value, (int, float, str, bytes)):
        return value
    is_object = is_copied(value)
    if not is_object and isinstance(value, tuple):
        return tuple([_deep(item, originals, copies, memo) for item in value])
    if not is_object and isinstance(value, frozenset):
        return frozenset([_deep(item, originals, copies, memo) for item in members(value)])
    for at in range(len(originals) - 1, -1, -1):
        if originals[at] is value:
            return copies[at]
    if has_method_named(value, "__deepcopy__"):
        made = cast(_DeepCopier, value).__deepcopy__(memo)
        originals.append(value)
        copies.append(made)
        return made
    _check(value)
    if not is_object and has_method_named(value, "get_class"):
        return value
    made = clone(value)
    originals.append(value)
    copies.append(made)
    if is_object:
        replace_fields(made, lambda field: _deep(field, originals, copies, memo))
    elif isinstance(made, list):
        for at in range(len(made)):
            made[at] = _deep(made[at], originals, copies, memo)
    elif isinstance(made, set):
        made.clear()
        made.update([_deep(item, originals, copies, memo) for item in members(value)])
    elif isinstance(made, dict):
        made.clear()
        for key in value:
            made[_deep(key, originals, copies, memo)] = _deep(value[key], originals, copies, memo)
    return made
