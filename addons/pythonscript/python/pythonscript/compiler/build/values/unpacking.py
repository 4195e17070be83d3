"""Taking tuples and other iterables apart."""

from pythonscript.compiler import ir
from pythonscript.compiler.build import iteration
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import layout, records
from pythonscript.compiler.model.types import Ty, is_named_tuple, list_of, tuple_of, union


def length(builder: Builder, ty: Ty) -> int | None:
    if is_named_tuple(ty) and ty.info:
        return len(records.fields(builder.program, ty.info))
    return len(ty.args) if ty.fixed else None


def unpacked(builder: Builder, expr: Expr, size: int, star: int | None = None) -> list[Expr]:
    ty = expr.ty.without_none
    if is_named_tuple(ty) and ty.info and star is None:
        held = builder.temporary(expr, "parts")
        return [builder.get_attribute(held, field.name) for field in records.fields(builder.program, ty.info)]
    is_sized = all(option.fixed and len(option.args) == size for option in ty.options) and star is None
    if not is_sized:
        items = iteration.array_of(builder, builder.placeholder(expr))
        extra = [ir.literal(size)] if star is None else [ir.literal(size - 1), ir.literal(True)]
        expr = ir.primitive("PyLists.sized", [items.plain, *extra], items.ty)
    is_own = isinstance(expr, ir.LocalRef) and expr.local.is_temporary
    held = expr if is_own else builder.temporary(expr.plain, "parts")
    parts = []
    for at in range(size):
        if at == star:
            ends = [at, at + 1 - size] if at + 1 < size else [at]
            parts.append(ir.method(held, "slice", map(ir.literal, ends), list_of(held.ty.item)))
        else:
            item = union(option.args[at] for option in ty.options) if is_sized else held.ty.item
            parts.append(ir.index(held, at if star is None or at < star else at - size, item))
    return parts


def record_as_tuple(builder: Builder, record: Expr) -> Expr:
    info = record.ty.without_none.info
    assert info is not None
    ty = tuple_of(layout.declared_type(info, field.name) for field in records.fields(builder.program, info))
    return ir.method(record, "__iter__", [], ty)
