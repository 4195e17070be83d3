"""The types that can be exported: how the inspector edits each, and what it accepts."""

from collections.abc import Mapping
from enum import EnumType, Flag, IntFlag
from types import UnionType
from typing import Any, Union, get_args, get_origin

import _godot
import godot
from pythonscript import inspector
from pythonscript.runtime import api, classes
from pythonscript.runtime.descriptions import Description, bare_type, constant, describe, is_int_enum
from pythonscript.runtime.gdscript_classes import GDScriptClass

_OBJECT, _STRING = api.TYPE_IDS["Object"], api.TYPE_IDS["String"]


def _is_enum(kind: Any) -> bool:
    return isinstance(kind, EnumType)


def _is_flags(kind: Any) -> bool:
    return _is_enum(kind) and issubclass(kind, IntFlag)


def _is_stored_by_name(kind: Any) -> bool:
    """The members of a plain Enum are no value of the engine's."""
    return _is_enum(kind) and not issubclass(kind, int | str)


def _stored_type(kind: Any) -> int:
    bare = bare_type(kind)
    return _STRING if _is_enum(bare) and not is_int_enum(bare) else describe(kind).type


def _parts(kind: Any, container: type) -> tuple[Any, ...]:
    return get_args(kind) if get_origin(kind) is container else ()


def describe_export(kind: Any, hint: int, hint_string: str, options: Mapping[str, Any]) -> Description:
    if parts := _parts(kind, list):
        # As with @export_range on an array, a hint is about the items.
        item = _describe_part(parts[0], hint, hint_string, options)
        return describe(kind)._replace(hint=constant("HINT_TYPE_STRING"), hint_string=item)
    if (parts := _parts(kind, dict)) and not hint and (options or all(map(_suits_dictionary, parts))):
        key, value = _describe_part(parts[0], 0, "", {}), _describe_part(parts[1], 0, "", options)
        return describe(kind)._replace(hint=constant("HINT_TYPE_STRING"), hint_string=f"{key};{value}")
    description, bare = describe(kind)._replace(type=_stored_type(kind)), bare_type(kind)
    if description.type == api.ANY or (description.type == _OBJECT and not _family(bare)):
        raise TypeError(
            f"cannot export {getattr(kind, '__name__', kind)}: use bool, int, float, str, a list or dict, "
            "an enum, a value type such as Vector2, or a Node or Resource class"
        )
    if _is_enum(bare) and issubclass(bare, Flag) and not _is_flags(bare):
        raise TypeError(f"cannot export the Flag {bare.__name__}: make it an IntFlag")
    if options and (hint or hint_string):
        raise ValueError(f"`hint` and `{next(iter(options))}` cannot be combined")
    if options:
        name, hint_string = inspector.hint(bare.__name__, options)
        hint = constant(f"HINT_{name}")
    elif not hint and description.type == _OBJECT:
        hint, hint_string = constant(f"HINT_{_family(bare).upper()}_TYPE"), _global_name(bare)
    elif not hint and is_int_enum(bare):
        hint = constant("HINT_FLAGS" if _is_flags(bare) else "HINT_ENUM")
        hint_string = ",".join(f"{inspector.label(member.name)}:{member.value}" for member in bare)
    elif not hint and _is_enum(bare):
        hint, hint_string = constant("HINT_ENUM"), ",".join(stored(bare, member) for member in bare)
    return description._replace(hint=hint, hint_string=hint_string)


def _describe_part(kind: Any, hint: int, hint_string: str, options: Mapping[str, Any]) -> str:
    if _is_stored_by_name(bare_type(kind)):
        raise TypeError(
            f"cannot export a container of {bare_type(kind).__name__}: make it an IntEnum or a StrEnum"
        )
    part = describe_export(kind, hint, hint_string, options)
    return f"{part.type}/{part.hint}:{part.hint_string}" if part.hint or part.hint_string else f"{part.type}:"


def _suits_dictionary(kind: Any) -> bool:
    """Otherwise it is a dictionary of anything. The engine finds nodes only for one of its own making."""
    bare, stored_as = bare_type(kind), _stored_type(kind)
    if stored_as == _OBJECT:
        return _family(bare) == "Resource"
    return (
        stored_as != api.ANY
        and not _is_stored_by_name(bare)
        and all(map(_suits_dictionary, _parts(kind, list)))
    )


def _family(cls: Any) -> str:
    names = {base.__name__ for base in classes.engine_class(cls._engine_class_).__mro__}
    return next((name for name in ("Node", "Resource") if name in names), "")


def _global_name(cls: Any) -> str:
    """That of the class or of its nearest base that has one. The inspector knows classes only by these."""
    if isinstance(cls, GDScriptClass):
        script = cls._script_
        while script is not None and not script.get_global_name():
            script = script.get_base_script()
        return script.get_global_name() if script else cls._engine_class_
    names = (getattr(vars(base).get("_script_class_"), "class_name", "") for base in cls.__mro__)
    return next(filter(None, names), cls._engine_class_)


def empty_value(kind: Any) -> Any:
    bare = bare_type(kind)
    if describe(kind).type == _OBJECT:
        return None
    if _is_flags(bare):
        return bare(0)
    return next(iter(bare)) if _is_enum(bare) else bare()


def stored(kind: Any, value: Any) -> Any:
    """What scenes, the inspector and GDScript see of a value."""
    return value.name if _is_stored_by_name(type(value)) and type(value) is bare_type(kind) else value


def coerce(kind: Any, value: Any) -> Any:
    """What a typed GDScript variable would make of a value, where scenes and the inspector rely on that."""
    bare = bare_type(kind)
    if type(value) is bare and not get_args(kind):
        return value
    if (parts := _parts(kind, list)) and isinstance(value, list):
        return [_coerce_part(parts[0], item) for item in value]
    if (parts := _parts(kind, dict)) and isinstance(value, dict):
        return {coerce(parts[0], key): coerce(parts[1], item) for key, item in value.items()}
    if type(value) in (bool, int, float) and (bare in (bool, int, float) or is_int_enum(bare)):
        return bare(value)
    if type(value) is str and _is_enum(bare):
        return bare[value] if _is_stored_by_name(bare) else bare(value)
    if bare in (str, list) and type(value).__module__ == "godot":  # A NodePath, or a packed array.
        return bare(value)
    is_value_type = bare.__module__ == "godot" and bare.__name__ in api.VALUES
    return bare(value) if is_value_type and value is not None else value


def _coerce_part(kind: Any, item: Any) -> Any:
    """The inspector's "Add Element" adds null, where a typed Array would get an empty value."""
    fills = get_origin(kind) not in (Union, UnionType) and _stored_type(kind) != api.ANY
    return empty_value(kind) if fills and item is None else coerce(kind, item)


def accepts(kind: Any, value: Any) -> bool:
    """Whether a GDScript variable of this type would take the value, as it is or converted."""
    bare, wanted = bare_type(kind), _stored_type(kind)
    if wanted == _OBJECT:
        return value is None or isinstance(value, bare) or _is_placeholder_of(bare, value)
    if _is_stored_by_name(bare):
        return type(value) is str and value in bare.__members__
    return wanted in (api.ANY, godot.typeof(value)) or _godot.can_convert(godot.typeof(value), wanted)


def _is_placeholder_of(cls: type, value: Any) -> bool:
    """In the editor only a tool script has instances. A broken one gets the benefit of the doubt."""
    if not godot.Engine.is_editor_hint() or not isinstance(value, godot.Object):
        return False
    script = _godot.implementation_of(value.get_script())
    return script is not None and (script.script_class is None or issubclass(script.script_class.cls, cls))
