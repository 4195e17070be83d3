"""Operations on the members of a `Flag` or an `IntFlag`, and on their combinations."""

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import static_names
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import BOOL, INT, Ty, instance_of, list_of

OPERATORS = {"|": "__or__", "&": "__and__", "^": "__xor__"}


def class_of(ty: Ty) -> n.TypeInfo | None:
    return ty.info if ty.kind in ("object", "int") and ty.info and ty.info.has_base("enum.Flag") else None


def bits(flag: Expr) -> Expr:
    return ir.field(flag, "value", INT) if flag.ty.kind == "object" else flag.typed(INT)


def _names(builder: Builder, info: n.TypeInfo) -> Expr:
    return static_names.static_member(builder, info, "_NAMES")


def _of_bits(builder: Builder, info: n.TypeInfo, value: Expr) -> Expr:
    return ir.call(static_names.static_member(builder, info, "_of"), [value], instance_of(info))


def combined(builder: Builder, left: Expr, operator: str, right: Expr) -> Expr | None:
    info = class_of(left.ty) or class_of(right.ty)
    if info is None or operator not in OPERATORS or left.ty.kind != right.ty.kind:
        return None
    return _of_bits(builder, info, ir.binary(bits(left), operator, bits(right), INT))


def inverted(builder: Builder, flag: Expr, info: n.TypeInfo) -> Expr:
    value = ir.unary("~", bits(flag), INT)
    if flag.ty.kind == "object":
        value = ir.binary(value, "&", ir.primitive("PyFlags.mask", [_names(builder, info)], INT), INT)
    return _of_bits(builder, info, value)


def contains(flag: Expr, part: Expr) -> Expr:
    return ir.primitive("PyFlags.contains", [bits(flag), bits(part.typed(flag.ty))], BOOL)


def members(builder: Builder, flag: Expr, info: n.TypeInfo) -> Expr:
    values = ir.primitive("PyFlags.parts", [bits(flag), _names(builder, info)])
    make = static_names.static_member(builder, info, "_of")
    return ir.method(values, "map", [make], list_of(instance_of(info)))


def size(flag: Expr) -> Expr:
    return ir.primitive("PyFlags.size", [bits(flag)], INT)


def name(builder: Builder, flag: Expr, info: n.TypeInfo) -> Expr:
    return ir.primitive("PyFlags.name_of", [bits(flag), _names(builder, info)])
