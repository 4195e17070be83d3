"""How a script declares a type, or names another script's class."""

from collections.abc import Iterable

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build.unit import Unit
from pythonscript.compiler.model import exceptions
from pythonscript.compiler.model.program import Module, is_freeable
from pythonscript.compiler.model.types import Ty, is_engine
from pythonscript.compiler.primitives import library
from pythonscript.compiler.refusals import Unsupported

_NAMES = {
    "bool": "bool",
    "int": "int",
    "float": "float",
    "str": "String",
    "bytes": "PackedByteArray",
    "list": "Array",
    "tuple": "Array",
    "range": "PyRange",
    "dict": "Dictionary",
    "set": "Dictionary",
    "callable": "Callable",
    "random": "PyRandom",
}


def of_type(unit: Unit, ty: Ty, readers: Iterable[Module] = ()) -> ir.NativeType:
    """`readers` are other modules that must be able to write the same annotation."""
    if ty.kind == "union":
        return (
            of_type(unit, ty.without_none, readers)
            if ty.without_none.kind in ("object", "random", "range")
            else ir.VARIANT
        )
    if ty.kind == "value":
        return ir.NativeType(ty.name)
    if ty.kind != "object" or ty.info is None:
        return ir.NativeType(_NAMES[ty.kind]) if ty.is_exact and ty.kind in _NAMES else ir.VARIANT
    if ty.info.is_protocol or may_be_freed(unit, ty):
        return ir.VARIANT
    home = unit.program.module_of(ty.info)
    if home and all(_may_annotate_with(home, module) for module in (unit.module, *readers)):
        return class_name(unit, ty.info, qualified=has_foreign_bases(unit))
    return ir.NativeType(unit.program.engine_base(ty.info))


def _may_annotate_with(home: Module, module: Module) -> bool:
    """An annotation alone must not make a script load early, or scripts preload each other in a cycle."""
    return module is home or (home in module.reach and module not in home.reach and not module.defers(home))


def may_be_freed(unit: Unit, ty: Ty) -> bool:
    """Whether the program asks is_instance_valid() of such objects. A typed variable rejects a freed one."""
    info = ty.without_none.info
    return (
        is_freeable(ty)
        and info is not None
        and any(unit.program.facts.ask("tested for freed", c) for c in info.mro)
    )


def has_foreign_bases(unit: Unit) -> bool:
    """An inner class sees the names around its base class before those around itself."""
    module = unit.module
    inner = (info for info in module.classes if info is not module.exposed)
    return any(base.module_name != info.module_name for info in inner for base in unit.program.lineage(info))


def class_name(unit: Unit, info: n.TypeInfo, *, qualified: bool = False) -> ir.NativeType:
    home = unit.program.module_of(info)
    if home is None:
        if is_engine(info):
            return ir.NativeType(info.name.removeprefix("_"))
        if exceptions.is_built_in(info) and info.name in library.support_files()["PyExceptions"].members:
            return ir.NativeType(f"PyExceptions.{info.name}")
        raise Unsupported(
            f"the class `{info.name}` cannot be used as a value",
            "To make one, wrap the call in a `lambda`; to test for one, use `isinstance(...)`",
        )
    if info.is_protocol:
        raise Unsupported(f"the Protocol `{info.name}` does not exist at run time", "Use a base class")
    if info is home.exposed:
        return ir.NativeType("", unit.use(home))
    if info not in home.classes and info.name not in home.tree.names:
        raise Unsupported(
            f"the class `{info.name}` is made in a function", "Move it to the top level of the module"
        )
    name = unit.names.of_global(info)
    is_hidden = qualified or any(unit.program.definers[each] for each in (name, name.rstrip("_")))
    return ir.NativeType(name, None if home is unit.module and not is_hidden else unit.use(home))
