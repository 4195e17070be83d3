"""What a function of the support library may raise, and what it may call back, read from its source."""

import builtins
import re
from dataclasses import dataclass
from functools import cache

from pythonscript.compiler.graphs import reached
from pythonscript.compiler.primitives import library

_QUOTED_NAME = re.compile(r'"([A-Z]\w+)"')
_SPECIAL_METHOD = re.compile(r"\b__[a-z]+__\b")
_COMPUTED_METHOD = '"__%s__"'


@dataclass(frozen=True)
class Behaviour:
    kinds: frozenset[str]
    """The built-in exception classes that it may fail with."""
    special_methods: frozenset[str] | None
    """Those that it may call on an object. None for any."""


@cache
def behaviour(primitive: str) -> Behaviour:
    """`primitive` is as the library writes it: `PyText.split`."""
    file, member, *_ = primitive.split(".")
    source = "".join(_source(*each) for each in reached([(file, member)], _named_by))
    kinds = frozenset(name for name in _QUOTED_NAME.findall(source) if _is_exception(name))
    return Behaviour(
        kinds, None if _COMPUTED_METHOD in source else frozenset(_SPECIAL_METHOD.findall(source))
    )


def _is_exception(name: str) -> bool:
    found = getattr(builtins, name, None)
    return isinstance(found, type) and issubclass(found, BaseException)


@cache
def _source(file: str, member: str) -> str:
    files = library.support_files()
    return files[file].reached_from([member]) if file in files else ""


@cache
def _named_by(function: tuple[str, str]) -> list[tuple[str, str]]:
    found = re.findall(r"\b(?:Py|Later)([A-Z]\w+)\.(\w+)", _source(*function))
    return [(f"Py{file}", member) for file, member in found if f"Py{file}" not in library.UNWINDING]
