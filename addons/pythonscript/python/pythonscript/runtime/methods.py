"""Engine methods as Python callables, and the slow paths of calling one: keywords and errors."""

from typing import Any, NoReturn

import _godot
import godot
from pythonscript.runtime import api

# These agree with native/method.h.
CLASS_METHOD, VALUE_METHOD, UTILITY = range(3)

_PYTHON_NAMES = {"String": "str", "StringName": "str", "Array": "list", "Dictionary": "dict"}


def make_method(kind: int, owner: type | None, entry: api.MethodEntry, *, keeps_gil: bool) -> _godot.Method:
    name, method_hash, returns, parameters, flags = entry
    return _godot.make_method(
        kind,
        owner,
        api.TYPE_IDS[owner.__name__] if owner and kind == VALUE_METHOD else 0,
        name,
        method_hash,
        api.type_code(returns),
        [api.type_code(parameter[1]) for parameter in parameters],
        parameters,
        sum([parameter[2] is None for parameter in parameters]),
        kind != UTILITY and "static" not in flags,
        "vararg" in flags,
        keeps_gil,
    )


def add_method(kind: int, owner: type, entry: api.MethodEntry, *, keeps_gil: bool) -> _godot.Method:
    method = make_method(kind, owner, entry, keeps_gil=keeps_gil)
    setattr(owner, api.python_name(entry[0]), method if method.has_self else staticmethod(method))
    return method


def call_by_name(method: _godot.Method, positional: tuple[Any, ...], named: dict[str, Any]) -> Any:
    arguments = list(positional)
    remaining = method.parameters[max(len(positional) - method.has_self, 0) :]
    unexpected = named.keys() - {api.python_name(parameter[0]) for parameter in remaining}
    if unexpected:
        raise TypeError(
            f"{method.qualified_name}() got an unexpected or repeated argument {min(unexpected)!r}"
        )
    for name, _, default in remaining:
        name = api.python_name(name)
        if name in named:
            arguments.append(named.pop(name))
        elif default is None:
            raise TypeError(f"{method.qualified_name}() is missing the argument {name!r}")
        elif named:
            arguments.append([] if default.startswith("Array[") else godot.str_to_var(default))
    return method(*arguments)


def python_type_name(engine_name: str) -> str:
    code = api.type_code(engine_name)
    name = engine_name if code == api.TYPE_IDS["Object"] else api.TYPE_NAMES[code]
    return _PYTHON_NAMES.get(name, name)


def refuse_argument(method: _godot.Method, index: int, given: object) -> NoReturn:
    name, expected, _ = method.parameters[index]
    raise TypeError(
        f"{method.qualified_name}() argument {api.python_name(name)!r} must be "
        f"{python_type_name(expected)}, not {type(given).__name__}"
    )
