"""An engine object with a Python script: what native/instance.c asks about it."""

from typing import Any

from pythonscript.runtime import api, classes, errors, object_members, tasks
from pythonscript.runtime.declarations import OnReady
from pythonscript.runtime.descriptions import SCRIPT_VARIABLE, Description, MethodDescription
from pythonscript.runtime.display import is_opaque, shown
from pythonscript.runtime.script_class import ScriptClass

_VIEW = " (Python)"

# Where a hook has no answer, it gives the native side NotImplemented, since None is a value.


def detach(target: Any) -> None:
    """The object is being freed or is losing its script. Its fields go too, so using them raises."""
    target._script_class_.instances.pop(id(target), None)
    try:
        tasks.abandon_all(target)
    finally:
        object_members.become(target, classes.engine_base(type(target)))
        vars(target).clear()


def member_names(script_class: ScriptClass) -> list[str]:
    """For the remote inspector. A field that the engine could only box is listed as a read-only view."""
    names = dict.fromkeys(script_class.exports, False)
    for target in list(script_class.instances.values()):
        for name, value in list(vars(target).items()):
            names[name] = names.get(name, False) or (name not in script_class.exports and is_opaque(value))
    views = [name + _VIEW for name, opaque in names.items() if opaque]
    script_class.members.update(views)
    return [name for name, opaque in names.items() if not opaque] + views


def get_member(target: Any, name: str) -> object:
    if name.endswith(_VIEW):
        return shown(vars(target).get(name.removesuffix(_VIEW)))
    if export := target._script_class_.exports.get(name):
        return export.stored(getattr(target, name))
    if name not in vars(target) and isinstance(getattr(type(target), name, None), OnReady):
        return None
    if name in vars(target) or (name in target._script_class_.members and hasattr(type(target), name)):
        return getattr(target, name)
    if name in target._script_class_.members:  # Annotated, and not yet assigned.
        return None
    value = target._get(name)
    return NotImplemented if value is None else value


def set_member(target: Any, name: str, value: object) -> object:
    script_class: ScriptClass = target._script_class_
    if name in script_class.methods or name in script_class.signals or name.endswith(_VIEW):
        return NotImplemented
    if name not in vars(target) and name not in script_class.members:
        return target._set(name, value) or NotImplemented
    export = script_class.exports.get(name)
    if export and not export.accepts(value):
        return NotImplemented
    try:
        setattr(target, name, export.coerce(value) if export else value)
    except Exception as error:
        errors.report(error)  # Still ours: otherwise the engine would add that there is no such property.
    return True


def revert_value(target: Any, name: str) -> object:
    export = target._script_class_.exports.get(name)
    if export:
        return export.stored_default
    return (
        target._property_get_revert(name) if _calls(target, "_property_can_revert", name) else NotImplemented
    )


def _calls(target: Any, method: str, *arguments: object) -> Any:
    function = target._script_class_.methods.get(method)
    return function(target, *arguments) if function else None


def property_list(target: Any) -> list[Description]:
    script_class: ScriptClass = target._script_class_
    fields = [
        Description().named(name, SCRIPT_VARIABLE)
        for name in vars(target)
        if name not in script_class.exports
    ]
    stored = {"usage": api.CONSTANTS["PROPERTY_USAGE_DEFAULT"]}
    dynamic = [Description(**(stored | entry)) for entry in _calls(target, "_get_property_list") or ()]
    return script_class.describe_exports() + fields + dynamic


def method_list(target: Any) -> list[MethodDescription]:
    return [target._script_class_.describe_method(name) for name in target._script_class_.methods]


def describe(target: Any) -> str | None:
    if any("__str__" in vars(cls) for cls in type(target).__mro__[:-1]):
        return str(target)
    text: str | None = _calls(target, "_to_string")
    return text
