"""Python types in the engine's terms, for the inspector and the lists of members."""

from types import MethodType, NoneType, UnionType
from typing import Any, NamedTuple, Union, get_args, get_origin

import _godot
from pythonscript.runtime import api
from pythonscript.runtime.gdscript_classes import GDScriptClass

_BUILT_IN = {bool: "bool", int: "int", float: "float", str: "String", list: "Array", dict: "Dictionary"}
_OBJECT, _INT = api.TYPE_IDS["Object"], api.TYPE_IDS["int"]
_VARARGS, _COROUTINE = 0x04, 0x80  # Flags of a code object. `inspect` names them, but is slow to import.


def constant(name: str) -> int:
    return api.CONSTANTS[f"PROPERTY_{name}"]


SCRIPT_VARIABLE = constant("USAGE_SCRIPT_VARIABLE")
EXPORTED = SCRIPT_VARIABLE | constant("USAGE_DEFAULT")


class Description(NamedTuple):
    """The engine's PropertyInfo. native/member_lists.c reads it in this order."""

    type: int = api.ANY
    name: str = ""
    class_name: str = ""
    hint: int = 0
    hint_string: str = ""
    usage: int = 0

    def named(self, name: str, usage: int = 0) -> "Description":
        any_value = constant("USAGE_NIL_IS_VARIANT") if self.type == api.ANY else 0
        return self._replace(name=name, usage=usage | any_value)


class MethodDescription(NamedTuple):
    """The engine's MethodInfo. native/member_lists.c reads it in this order."""

    name: str
    result: Description
    parameters: list[Description]
    optional: int = 0  # How many of the parameters have defaults.
    flags: int = api.CONSTANTS["METHOD_FLAGS_DEFAULT"]

    def as_dict(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "return": self.result._asdict(),
            "args": [parameter._asdict() for parameter in self.parameters],
            "default_args": [None] * self.optional,  # GDScript only counts them; Python fills them in.
            "flags": self.flags,
        }


def bare_type(kind: Any) -> Any:
    """`Node` for `Node | None`, and `list` for `list[int]`."""
    if get_origin(kind) in (Union, UnionType):
        choices = [choice for choice in get_args(kind) if choice is not NoneType]
        return bare_type(choices[0]) if len(choices) == 1 else object
    return get_origin(kind) or kind


def is_int_enum(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, int) and hasattr(kind, "__members__")


def describe(kind: Any) -> Description:
    """Any annotation will do; one that the engine has no type for is a Variant."""
    kind = bare_type(kind)
    if not isinstance(kind, type):
        return Description()
    if isinstance(kind, GDScriptClass):
        return Description(_OBJECT)  # Its base would take loading it, and it may be what is asking.
    if issubclass(kind, _godot.EngineObject):
        return Description(_OBJECT, class_name=getattr(kind, "_engine_class_"))  # noqa: B009
    if is_int_enum(kind):
        return Description(_INT)
    name = kind.__name__ if kind.__module__ == "godot" else _BUILT_IN.get(kind, "")
    return Description(api.TYPE_IDS.get(name, api.ANY))


def evaluated(annotation: Any, names: dict[str, Any]) -> Any:
    """An annotation may be text: in quotes, or under `from __future__ import annotations`, or both."""
    for _ in range(2):
        try:
            annotation = eval(annotation, names) if isinstance(annotation, str) else annotation
        except Exception:  # Such as a name that is imported only for the type checker.
            return object
    return annotation


def describe_exactly(kind: Any) -> Description:
    """GDScript relies on a declared type, and of its types only objects can be null."""
    bare = bare_type(kind)
    description = describe(list if bare is tuple else kind)
    if isinstance(bare, type) and (script_class := vars(bare).get("_script_class_")):
        description = description._replace(class_name=script_class.known_as())
    return (
        Description()
        if get_origin(kind) in (Union, UnionType) and description.type != _OBJECT
        else description
    )


def describe_function(name: str, function: Any, *, is_static: bool) -> MethodDescription:
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    code = function.__code__
    annotations = {
        key: evaluated(kind, function.__globals__) for key, kind in function.__annotations__.items()
    }
    has_self = not is_static or isinstance(function, MethodType)
    names = code.co_varnames[has_self : code.co_argcount]
    # Compiled, the results of these two have no type either.
    is_untyped = code.co_flags & _COROUTINE or isinstance(function, MethodType)
    result = object if is_untyped else annotations.get("return", object)
    return MethodDescription(
        name,
        Description() if result is None else describe_exactly(result).named(""),
        [describe_exactly(annotations.get(key)).named(key) for key in names],
        len(function.__defaults__ or ()),
        api.CONSTANTS["METHOD_FLAGS_DEFAULT"]
        | api.CONSTANTS["METHOD_FLAG_STATIC"] * is_static
        | api.CONSTANTS["METHOD_FLAG_VARARG"] * bool(code.co_flags & _VARARGS),
    )
