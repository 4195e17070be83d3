"""GDScript type annotations, and how a script spells the names of other scripts."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from mypy import nodes as n

from pythonscript.compiler.model.program import Module, is_mortal
from pythonscript.compiler.model.types import Ty, is_engine
from pythonscript.compiler.refusals import Unsupported

if TYPE_CHECKING:
    from .context import Context, Unit

_NAMES = {
    "bool": "bool",
    "int": "int",
    "float": "float",
    "str": "String",
    "bytes": "PackedByteArray",
    "list": "Array",
    "tuple": "Array",
    "range": "Array",
    "dict": "Dictionary",
    "set": "Dictionary",
    "callable": "Callable",
    "random": "PyRandom",
}


def of_type(unit: Unit, ty: Ty, readers: Iterable[Module] = ()) -> str:
    """`readers` are other modules that must be able to write the same annotation."""
    if ty.kind == "union":
        return of_type(unit, ty.solid, readers) if ty.solid.kind in ("object", "random") else "Variant"
    if ty.kind == "value":
        return ty.name
    if ty.kind != "object" or ty.info is None:
        return _NAMES.get(ty.kind, "Variant") if ty.is_exact else "Variant"
    if ty.info.is_protocol or may_be_freed(unit, ty):
        return "Variant"
    home = unit.program.module_of(ty.info)
    if home and all(_may_annotate_with(home, module) for module in (unit.module, *readers)):
        return class_name(unit, ty.info, qualified=_has_foreign_bases(unit))
    return unit.program.engine_base(ty.info)


def _may_annotate_with(home: Module, module: Module) -> bool:
    """An annotation alone must not make a script load early, or scripts preload each other in a cycle."""
    return module is home or (home in module.reach and module not in home.reach and not module.defers(home))


def is_deferred(cx: Context, definition: n.SymbolNode) -> bool:
    """Whether it is looked up at run time, so that GDScript takes it neither as a type nor as a constant."""
    home = cx.program.module_of(definition)
    return home is not None and cx.unit.module.defers(home) and not cx.in_constant


def of_local(unit: Unit, ty: Ty) -> str:
    return of_type(unit, ty)


def may_be_freed(unit: Unit, ty: Ty) -> bool:
    """Whether the program asks is_instance_valid() of such objects. A typed variable rejects a freed one."""
    info = ty.solid.info
    return (
        is_mortal(ty)
        and info is not None
        and any(unit.program.facts.ask("tested for freed", c) for c in info.mro)
    )


def _has_foreign_bases(unit: Unit) -> bool:
    """An inner class sees the names around its base class before those around itself."""
    module = unit.module
    inner = (info for info in module.classes if info is not module.exposed)
    return any(base.module_name != info.module_name for info in inner for base in unit.program.lineage(info))


def class_name(unit: Unit, info: n.TypeInfo, *, qualified: bool = False) -> str:
    home = unit.program.module_of(info)
    if home is None:
        if is_engine(info):
            return info.name.removeprefix("_")
        raise Unsupported(f"the class `{info.name}` cannot be used as a value", "Use a class of the project")
    if info.is_protocol:
        raise Unsupported(f"the Protocol `{info.name}` does not exist at run time", "Use a base class")
    if info is home.exposed:
        return unit.alias(home)
    name = unit.names.of_global(info)
    is_hidden = qualified or bool(unit.program.definers[name])
    return name if home is unit.module and not is_hidden else f"{unit.alias(home)}.{name}"


def class_reference(cx: Context, info: n.TypeInfo) -> str:
    return class_name(cx.unit, info, qualified=_has_foreign_bases(cx.unit))


def global_reference(cx: Context, home: Module, name: str, *, is_constant: bool = False) -> str:
    """Of the names around it, an inner class sees only constants."""
    if home is cx.unit.module and name not in cx.names.builtins:
        if cx.cls is None or cx.cls is home.exposed:
            return name
        if is_constant and name not in cx.names.members(cx.cls) and not _has_foreign_bases(cx.unit):
            return name
    return f"{cx.unit.alias(home)}.{name}"
