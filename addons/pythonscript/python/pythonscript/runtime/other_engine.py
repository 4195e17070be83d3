"""Running in another Godot than the one that the extension was built for.

The engine hands out a method only to whoever gives the hash of its signature. It keeps the hashes of earlier
versions, but cannot know those of later ones. So there the method is looked up by name in ClassDB, and the
hash is worked out from the signature found. `Object.call` would not do: it prefers a script's method of the
same name, which makes `super()` endless.
"""

import functools
import sys
from typing import Any

import _godot
import godot
from pythonscript.runtime import api

_MASK = 0xFFFFFFFF
_SEED = 0x7F07C65


def is_older_engine(major: int, minor: int, patch: int) -> bool:
    return (major, minor, patch) < api.VERSION


def hash_by_name(method: _godot.Method) -> int:
    """The hash that the running engine has for this method."""
    return engine_hash(*method.qualified_name.split("."))


def engine_hash(owner: str, name: str) -> int:
    for only_own in (True, False):  # It may belong to a base class in this version.
        if found := _signatures(owner, only_own).get(name):
            place, signature = found
            source = f'class_get_method_list("{owner}", {str(only_own).lower()})[{place}].default_args'
            defaults = [
                _hash_in_engine(f"{source}[{index}]") if default is None else godot.hash(default)
                for index, default in enumerate(signature["default_args"])
            ]
            return _signature_hash(signature, defaults)
    raise AttributeError(f"this version of Godot has no {owner}.{name}()")


@functools.cache
def _signatures(owner: str, only_own: bool) -> dict[str, tuple[int, Any]]:
    # `godot.ClassDB` would call a method first, and so come back here.
    methods = _godot.singleton("ClassDB").class_get_method_list(owner, only_own)
    return {method["name"]: (place, method) for place, method in reversed(list(enumerate(methods)))}


def _hash_in_engine(source: str) -> int:
    """Nil and a null object have different hashes, and both reach Python as None."""
    expression = godot.Expression()
    expression.call("parse", f"hash({source})")
    return int(expression.call("execute", [], _godot.singleton("ClassDB")))


def _signature_hash(method: Any, default_hashes: list[int]) -> int:
    """As the engine's MethodInfo computes it: 32-bit MurmurHash3 over these numbers."""
    result = method["return"]
    returns = bool(result["type"] or result["usage"] & godot.PROPERTY_USAGE_NIL_IS_VARIANT)
    numbers = [returns, len(method["args"])]
    for value in [result, *method["args"]] if returns else method["args"]:
        numbers += (
            [value["type"], godot.hash(value["class_name"])] if value["class_name"] else [value["type"]]
        )
    numbers += [len(default_hashes), *default_hashes]
    numbers += [bool(method["flags"] & flag) for flag in (godot.METHOD_FLAG_CONST, godot.METHOD_FLAG_VARARG)]
    state = _SEED
    for number in numbers:
        state ^= _rotated(number * 0xCC9E2D51, 15) * 0x1B873593
        state = (_rotated(state, 13) * 5 + 0xE6546B64) & _MASK
    for shift, factor in ((16, 0x85EBCA6B), (13, 0xC2B2AE35)):
        state = (state ^ state >> shift) * factor & _MASK
    return state ^ state >> 16


def _rotated(number: int, bits: int) -> int:
    number &= _MASK
    return (number << bits | number >> 32 - bits) & _MASK


def advice(error: BaseException) -> str:
    """A last line for an error that may come from a name or a signature that only one version has."""
    info = godot.Engine.get_version_info()
    running = info["major"], info["minor"], info["patch"]
    if running[:2] == api.VERSION[:2] or not isinstance(error, AttributeError | ImportError | TypeError):
        return ""
    run = ".\\run" if sys.platform == "win32" else "./run"
    return (
        f"\nPython was set up for Godot {api.VERSION[0]}.{api.VERSION[1]}. To set it up for this one, "
        f'quit Godot and run: {run} build --godot "{godot.OS.get_executable_path()}"'
    )
