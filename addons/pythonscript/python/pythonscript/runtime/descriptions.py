"""Python types in the engine's terms, for the inspector and the lists of members."""

from types import NoneType, UnionType
from typing import Any, NamedTuple, Union, get_args, get_origin

import _godot
from pythonscript.runtime import api

_BUILT_IN = {bool: "bool", int: "int", float: "float", str: "String", list: "Array", dict: "Dictionary"}
_OBJECT, _ARRAY, _INT = (api.TYPE_IDS[name] for name in ("Object", "Array", "int"))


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
    is_number = type(value) in (int, float)
    if is_number and (bare in (int, float) or _is_int_enum(bare)):
        return bare(value)
    is_value_type = bare.__module__ == "godot" and bare.__name__ in api.VALUES
    return bare(value) if is_value_type and value is not None else value
