"""Exception classes, as far as the compiler must tell them apart."""

import builtins
from functools import cache

from mypy import nodes as n
from mypy import types as mypy

from pythonscript.compiler.model.types import instance_of

Ancestry = frozenset[str]
"""The full names of a class and of all its bases. A handler catches it if it names any of them."""

BASE = "builtins.BaseException"
UNKNOWN: Ancestry = frozenset({BASE})


def is_exception(info: n.TypeInfo | None) -> bool:
    return info is not None and info.has_base(BASE)


def is_built_in(info: n.TypeInfo | None) -> bool:
    return info is not None and info.module_name == "builtins" and info.has_base(BASE)


def ancestry(info: n.TypeInfo) -> Ancestry:
    return frozenset(base.fullname for base in info.mro)


@cache
def built_in_ancestry(name: str) -> Ancestry:
    return frozenset(f"builtins.{base.__name__}" for base in getattr(builtins, name).__mro__)


def classes_of(type_: mypy.Type | None) -> list[n.TypeInfo]:
    """The exception classes that a value of this type may have; none if it may be anything else but None."""
    found = mypy.get_proper_type(type_)
    if isinstance(found, mypy.TypeVarType):
        return classes_of(found.upper_bound)
    if isinstance(found, mypy.UnionType):
        options = (item for item in found.items if not isinstance(mypy.get_proper_type(item), mypy.NoneType))
        each = [classes_of(option) for option in options]
        return [info for classes in each for info in classes] if all(each) else []
    if not isinstance(found, mypy.Instance) or not is_exception(found.type):
        return []
    return [instance_of(found.type).info or found.type]  # One of `stdlib/` may stand in for it.
