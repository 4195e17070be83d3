"""When the engine's own equality and hashing give Python's answer."""

from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.model import records
from pythonscript.compiler.model.memo import remembered
from pythonscript.compiler.model.types import Ty


@remembered
def has_own_equality(builder: Builder, ty: Ty) -> bool:
    info = ty.info
    if ty.kind == "any":
        return bool(builder.program.definers_of("__eq__"))
    if ty.kind != "object" or info is None:
        return False
    program = builder.program
    candidates = [c for m in program.modules.values() for c in m.classes] if info.is_protocol else [info]
    classes = {
        base for c in candidates for kin in (c, *program.descendants[c]) for base in program.lineage(kin)
    }
    return any("__eq__" in c.names or records.compares_fields(c) for c in classes)


def _is_only_itself(builder: Builder, ty: Ty) -> bool:
    """Equal to nothing but what the engine takes for the same value."""
    if ty.kind == "object":
        return not has_own_equality(builder, ty) and not (ty.info and ty.info.is_protocol)
    return ty.kind in ("str", "none", "bytes", "value", "class", "callable", "random")


def compares_natively(builder: Builder, held: Ty, probe: Ty) -> bool:
    """Whether the engine finds `probe` among values of type `held` exactly when Python does."""
    return all(_agree(builder, a, b) for a in held.options for b in probe.options)


def _agree(builder: Builder, a: Ty, b: Ty) -> bool:
    if has_own_equality(builder, a) or has_own_equality(builder, b):
        return False
    if _is_only_itself(builder, a) or _is_only_itself(builder, b):
        return True
    if a.kind in ("int", "bool") and b.kind == a.kind:
        return a.is_exact and b.is_exact
    if a.kind != b.kind or a.kind not in ("list", "tuple", "dict"):
        return (a.is_number and b.kind in ("list", "tuple")) or (b.is_number and a.kind in ("list", "tuple"))
    if a.fixed and b.fixed:
        return all(compares_natively(builder, x, y) for x, y in zip(a.args, b.args, strict=False))
    return compares_natively(builder, a.item, b.item) and (
        a.kind != "dict" or compares_natively(builder, a.value, b.value)
    )


def is_scalar(ty: Ty) -> bool:
    return ty.kind in ("int", "float", "str") and not ty.maybe_bool


def is_totally_ordered(builder: Builder, ty: Ty) -> bool:
    """Whether the engine orders such values as Python does, and equal ones cannot be told apart.

    Within an Array it orders an int and a float by their types, and unannotated code could put one there.
    """
    if not ty.fixed:
        return ty.kind in ("int", "str") and ty.is_exact
    return (
        builder.is_annotated
        and ty.kind == "tuple"
        and all(is_totally_ordered(builder, part) for part in ty.args)
    )
