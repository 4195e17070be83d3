"""Coercing a value as it goes into a variable, a parameter, a result or a container."""

from dataclasses import replace

from mypy.nodes import TypeInfo

from pythonscript.compiler import ir
from pythonscript.compiler.build import native_types
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import mappings
from pythonscript.compiler.check import stdlib_index
from pythonscript.compiler.check.silenced import SILENCED
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import slots, syntax
from pythonscript.compiler.model.program import Module
from pythonscript.compiler.model.slots import Slot
from pythonscript.compiler.model.types import (
    BOOL,
    FLOAT,
    INT,
    NUMBER,
    Ty,
    is_named_tuple,
    loosened,
    may_loosen,
)
from pythonscript.compiler.refusals import Unsupported


def coerce(builder: Builder, expr: Expr, declared: Ty, slot: Slot | None = None) -> Expr:
    expr = mappings.coerce(builder, expr, declared, slot)
    _check(expr.ty, declared, tracked=slot is not None)
    _note_erasure(builder, expr.ty, declared, in_container=slot is None)
    if declared.maybe_float and slot is None:
        return expr
    if (
        declared.kind == "int"
        and (expr.ty.kind in ("any", "float") or expr.ty.maybe_float)
        and not _can_widen(builder, declared, slot)
    ):
        # Its reader would silently truncate a float.
        expr = ir.primitive("PyValues.expect", [expr, ir.constant("TYPE_INT")], INT)
    elif slot is None and expr.ty.maybe_bool and declared.kind in ("int", "float"):
        expr = ir.primitive("PyValues.not_bool", [expr], replace(expr.ty, maybe_bool=False))
    if slot is not None:
        slots.record_store(builder.facts, slot, expr.ty)
        if not declared.is_number and not _is_empty(expr) and may_loosen(expr.ty, declared):
            slots.record_store(builder.facts, slot, loosened(declared))
    return expr


def _is_empty(expr: Expr) -> bool:
    """Whether it is `[]`, `{}` or `set()`, whose items are of no type."""
    is_display = isinstance(expr, ir.ListLiteral | ir.DictLiteral) and not expr.items
    return is_display or (ir.is_primitive(expr, "PySets.of") and all(map(_is_empty, expr.operands()[:1])))


def _can_widen(builder: Builder, declared: Ty, slot: Slot | None) -> bool:
    """Whether the slot of an int may be given up to any number. The engine fixes an export's type."""
    if slot is None or declared.info:
        return False
    symbol = slot.owner.get(slot.member) if isinstance(slot.owner, TypeInfo) else None
    value = builder.program.values.get(symbol.node) if symbol and symbol.node else None
    return syntax.callee_name(value) != "godot.export"


def check_hidden_mismatch(builder: Builder, source: Ty, declared: Ty, slot: Slot | None) -> None:
    """For a line where a comment silences mypy. A typed variable would reject the value, or convert it.

    With no slot, the value is an item of a container.
    """
    held = slots.actual_type(builder.facts, slot, declared) if slot else declared
    annotation = native_types.of_type(builder.unit, held)
    is_open = annotation == ir.VARIANT or source.has("any") or (source.is_number and declared.is_number)
    nullable = declared.has("object", "random", "range") and source.has("none")
    if not (is_open or nullable or any(declared.has(option.kind) for option in source.options)):
        same = native_types.of_type(builder.unit, source) == annotation
        if not same and not source.has("sequence", "iterable", "value"):
            raise Unsupported(
                f"a `{source}` is used as a `{declared}`, which a comment hides from mypy", SILENCED
            )
    if source.items and source.kind == declared.kind and len(source.args) == len(declared.args):
        for item, wanted in zip(source.args, declared.args, strict=True):
            check_hidden_mismatch(builder, item, wanted, None)


def _note_erasure(builder: Builder, source: Ty, target: Ty, *, in_container: bool) -> None:
    """An IntEnum's member is held as an int: only its type says otherwise."""
    if target.has("any") and source.has("class"):
        builder.facts.tell("classes are erased")
    for option in source.options:
        if option.kind in ("int", "str") and option.info is not None and option not in target.options:
            if target.has("any"):
                builder.facts.tell("erased to", "any", builder.unit.module)
                if builder.program.owns(option.info):
                    builder.facts.enlist(("enums held as Any", builder.unit.module), option.info)
            elif in_container:
                builder.facts.tell("erased to", target.without_none.kind, builder.unit.module)


def may_be_erased(builder: Builder, ty: Ty) -> bool:
    """Whether a related module stores such a value under this type, so that repr() could not tell."""
    return ty.info is None and any(builder.facts.ask("erased to", ty.kind, m) for m in _related(builder))


def enums_held_as_any(builder: Builder) -> list[TypeInfo]:
    """The IntEnums and StrEnums whose members a related module stores as `Any`."""
    found = (
        info for module in _related(builder) for info in builder.facts.listed(("enums held as Any", module))
    )
    return list(dict.fromkeys(found))


def _related(builder: Builder) -> list[Module]:
    module = builder.unit.module
    if stdlib_index.is_library(module.source.module):
        return []  # What a library's container holds is checked where it is printed.
    return [
        m for m in builder.program.modules.values() if m is module or m in module.reach or module in m.reach
    ]


def _check(source: Ty, target: Ty, *, tracked: bool = False) -> None:
    """Refuse what Python allows by subtyping, but would be held differently here."""
    if target.has("any"):
        return
    for option in source.options:
        fits = [candidate for candidate in target.options if candidate.kind == option.kind]
        mappings.check(option, target, tracked=tracked)
        if option.kind == "bool" and not fits and not tracked and target.has("int", "float"):
            advice = "Convert it with `int(...)`, or annotate the items as `int | bool`"
            raise Unsupported("a bool would be stored among numbers", advice)
        if option.kind == "set" and not fits and target.has("iterable"):
            raise set_order()
        if is_named_tuple(option) and not fits and target.has("tuple", "sequence"):
            raise Unsupported(
                f"the NamedTuple `{option}` is used as a plain tuple", "Convert it with `tuple(...)`"
            )
        is_builtin = option.kind in ("int", "float", "str", "bytes", "list", "tuple", "dict", "set")
        if is_builtin and all(
            o.info and o.info.is_protocol and o.kind == "object" for o in target.without_none.options
        ):
            raise Unsupported(
                f"a `{option}` is used as the Protocol `{target.without_none}`", "Use a union of types"
            )
        if option.kind in ("class", "object") and not fits and target.has("callable"):
            raise Unsupported(f"a `{option}` is used as a function", "Wrap it in a lambda")
        for candidate in (fits or target.options)[:1]:
            _check_parts(option, candidate)


def set_order() -> Unsupported:
    return Unsupported(
        "the order of a set's items differs between runtimes",
        "Use `sorted(...)` on it, with a `key` if its items have no order",
    )


def _check_parts(source: Ty, target: Ty) -> None:
    if not source.args or not target.args or source.kind in ("object", "coroutine"):
        return
    if source.kind == "callable":
        _check(source.args[-1], target.args[-1], tracked=True)
    elif source.kind == target.kind and len(source.args) == len(target.args):
        for part, wanted in zip(source.args, target.args, strict=True):
            _check(part, wanted)
    else:
        _check(source.item, target.item)


def number(expr: Expr) -> Expr:
    """A bool as the int that arithmetic takes it for. Also forgets that an int is an IntEnum's."""
    ty = expr.ty
    if isinstance(expr.value, bool):
        return ir.literal(int(expr.value))
    if ty.is_number and any(option.maybe_float for option in ty.options):
        return ir.primitive("PyValues.number", [expr], NUMBER)
    if ty.is_number and not ty.has("float") and (ty.has("bool") or not all(o.is_exact for o in ty.options)):
        return replace(ir.convert(expr, INT), natural=ty == BOOL)
    if ty.is_number and (ty.has("bool") or any(option.maybe_bool for option in ty.options)):
        return ir.primitive("PyValues.number", [expr], NUMBER)
    if ty.is_number and (ty.kind == "union" or ty.info):
        return expr.typed(NUMBER if ty.has("float") else INT)
    return expr


def as_float(expr: Expr) -> Expr:
    digits = expr.operand if isinstance(expr, ir.Unary) and expr.operator == "-" else expr
    if type(expr.value) is int and isinstance(digits, ir.Const):
        return ir.literal(float(expr.value))
    value = float(expr.value) if isinstance(expr.value, int | float) else None
    return expr if expr.ty == FLOAT else replace(ir.convert(expr, FLOAT), value=value)
