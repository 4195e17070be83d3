"""Symbols of Python's own types and of installed packages, from the live objects."""

import inspect
import sys
from contextlib import suppress
from functools import partial
from importlib import import_module

from pythonscript.editor.symbols.model import Kind, Parameter, Shape, Symbol

# Importing runs code, so any other module is described only once a script has imported it.
_HARMLESS = {"abc", "collections.abc", "dataclasses", "enum", "json", "math", "random", "typing"}


def module_shape(name: str) -> Shape | None:
    module = import_module(name) if name in _HARMLESS else sys.modules.get(name)
    return shape_of(module) if module else None


def shape_of(value: object, item: Shape | None = None) -> Shape:
    return Shape(partial(_members, value), item)


def _members(owner: object) -> dict[str, Symbol]:
    names = (name for name in dir(owner) if not name.startswith("_"))
    return {name: _symbol(name, inspect.getattr_static(owner, name, None)) for name in names}


def _symbol(name: str, value: object) -> Symbol:
    if inspect.ismodule(value):
        return Symbol(name, Kind.CLASS, partial(shape_of, value))
    if isinstance(value, type):
        return Symbol(name, Kind.CLASS, partial(shape_of, value), doc=value.__doc__ or "")
    if not callable(value):
        return Symbol(name, Kind.MEMBER, partial(shape_of, type(value)))
    return Symbol(name, Kind.FUNCTION, parameters=_parameters(value), doc=value.__doc__ or "")


def _parameters(function: object) -> list[Parameter]:
    with suppress(TypeError, ValueError):
        # Not inspect.signature, which takes a millisecond for each function written in C.
        if text := getattr(function, "__text_signature__", None):
            names = [name.strip() for name in text.strip("()").split(",")]
        elif inspect.isfunction(function):
            names = [str(parameter) for parameter in inspect.signature(function).parameters.values()]
        else:
            names = ["..."]
        return [Parameter(name) for name in names if name not in ("", "self", "/") and name[0] != "$"]
    return []
