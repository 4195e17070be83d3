"""Python types in the engine's terms, for the inspector and the lists of members."""

from types import MethodType, NoneType, UnionType
from typing import Any, NamedTuple, Union, get_args, get_origin

import _godot
import godot
from pythonscript.runtime import api

_BUILT_IN = {bool: "bool", int: "int", float: "float", str: "String", list: "Array", dict: "Dictionary"}
_OBJECT, _ARRAY, _INT = (api.TYPE_IDS[name] for name in ("Object", "Array", "int"))
_VARARGS, _COROUTINE = 0x04, 0x80  # Flags of a code object. `inspect` names them, but is slow to import.


def _constant(name: str) -> int:
    return api.CONSTANTS[f"PROPERTY_{name}"]


SCRIPT_VARIABLE = _constant("USAGE_SCRIPT_VARIABLE")
EXPORTED = SCRIPT_VARIABLE | _constant("USAGE_DEFAULT")


class Description(NamedTuple):
    """The engine's PropertyInfo. native/member_lists.c reads it in this order."""

    type: int = api.ANY
    name: str = ""
    class_name: str = ""
    hint: int = 0
    hint_string: str = ""
    usage: int = 0

    def named(self, name: str, usage: int = 0) -> "Description":
        any_value = _constant("USAGE_NIL_IS_VARIANT") if self.type == api.ANY else 0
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


def _bare(kind: Any) -> Any:
    """`Node` for `Node | None`, and `list` for `list[int]`."""
    if get_origin(kind) in (Union, UnionType):
        choices = [choice for choice in get_args(kind) if choice is not NoneType]
        return _bare(choices[0]) if len(choices) == 1 else object
    return get_origin(kind) or kind


def _is_int_enum(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, int) and hasattr(kind, "__members__")


def describe(kind: Any) -> Description:
    """Any annotation will do; one that the engine has no type for is a Variant."""
    kind = _bare(kind)
    if not isinstance(kind, type):
        return Description()
    if issubclass(kind, _godot.EngineObject):
        return Description(_OBJECT, class_name=getattr(kind, "_engine_class_"))  # noqa: B009
    if _is_int_enum(kind):
        return Description(_INT)
    name = kind.__name__ if kind.__module__ == "godot" else _BUILT_IN.get(kind, "")
    return Description(api.TYPE_IDS.get(name, api.ANY))


def _describe_exactly(kind: Any) -> Description:
    """GDScript relies on a declared type, and of its types only objects can be null."""
    description = describe(kind)
    return (
        Description()
        if get_origin(kind) in (Union, UnionType) and description.type != _OBJECT
        else description
    )


def describe_function(name: str, function: Any, *, is_static: bool) -> MethodDescription:
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    code, annotations = function.__code__, function.__annotations__
    has_self = not is_static or isinstance(function, MethodType)
    names = code.co_varnames[has_self : code.co_argcount]
    result = object if code.co_flags & _COROUTINE else annotations.get("return", object)
    return MethodDescription(
        name,
        Description() if result is None else _describe_exactly(result).named(""),
        [_describe_exactly(annotations.get(key)).named(key) for key in names],
        len(function.__defaults__ or ()),
        api.CONSTANTS["METHOD_FLAGS_DEFAULT"]
        | api.CONSTANTS["METHOD_FLAG_STATIC"] * is_static
        | api.CONSTANTS["METHOD_FLAG_VARARG"] * bool(code.co_flags & _VARARGS),
    )


def describe_export(kind: Any, hint: int, hint_string: str) -> Description:
    description, bare = describe(kind), _bare(kind)
    if description.type == _ARRAY and get_origin(kind) is list:
        # As with @export_range on an array, a hint is about the items.
        item = describe_export(get_args(kind)[0], hint, hint_string)
        items = f"{item.type}/{item.hint}:{item.hint_string}" if item.hint else f"{item.type}:"
        return description._replace(hint=_constant("HINT_TYPE_STRING"), hint_string=items)
    family = {base.__name__ for base in getattr(bare, "__mro__", ())} & {"Node", "Resource"}
    if description.type == api.ANY or (description.type == _OBJECT and not family):
        raise TypeError(
            f"cannot export {getattr(kind, '__name__', kind)}: use bool, int, float, str, a list or dict, "
            "an IntEnum, a value type such as Vector2, or a Node or Resource class"
        )
    if not hint and description.type == _OBJECT:
        hint, hint_string = _constant(f"HINT_{family.pop().upper()}_TYPE"), description.class_name
    elif not hint and _is_int_enum(bare):
        hint = _constant("HINT_ENUM")
        hint_string = ",".join(f"{member.name.replace('_', ' ').title()}:{member.value}" for member in bare)
    return description._replace(hint=hint, hint_string=hint_string)


def empty_value(kind: Any) -> Any:
    bare = _bare(kind)
    if describe(kind).type == _OBJECT:
        return None
    return next(iter(bare)) if _is_int_enum(bare) else bare()


def coerce(kind: Any, value: Any) -> Any:
    """What a typed GDScript variable would make of a value, where scenes and the inspector rely on that."""
    bare = _bare(kind)
    if type(value) is bare and not get_args(kind):
        return value
    if get_origin(kind) is list and isinstance(value, list):
        item_kind = get_args(kind)[0]
        # The inspector's "Add Element" adds null, where a typed Array would get an empty value.
        fills = get_origin(item_kind) not in (Union, UnionType) and describe(item_kind).type != api.ANY
        return [
            empty_value(item_kind) if fills and item is None else coerce(item_kind, item) for item in value
        ]
    is_number = type(value) in (bool, int, float)
    if is_number and (bare in (bool, int, float) or _is_int_enum(bare)):
        return bare(value)
    if bare in (str, list) and type(value).__module__ == "godot":  # A NodePath, or a packed array.
        return bare(value)
    is_value_type = bare.__module__ == "godot" and bare.__name__ in api.VALUES
    return bare(value) if is_value_type and value is not None else value


def accepts(kind: Any, value: Any) -> bool:
    """Whether a GDScript variable of this type would take the value, as it is or converted."""
    bare, wanted = _bare(kind), describe(kind).type
    if wanted == _OBJECT:
        return value is None or isinstance(value, bare)
    if get_origin(kind) is list and isinstance(value, list):
        return all(item is None or accepts(get_args(kind)[0], item) for item in value)
    if wanted in (api.ANY, godot.typeof(value)):
        return True
    return _godot.can_convert(godot.typeof(value), wanted)
