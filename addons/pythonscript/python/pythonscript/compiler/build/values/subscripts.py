"""Indexing and slicing."""

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import (
    coercion,
    enum_members,
    keys,
    library_containers,
    ranges,
    special_methods,
    unpacking,
)
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import records, syntax
from pythonscript.compiler.model.mappings import is_mapping
from pythonscript.compiler.model.types import ANY, INT, STR, Ty, is_named_tuple, union
from pythonscript.compiler.refusals import Unsupported


def build_subscript(builder: Builder, expression: n.IndexExpr) -> Expr:
    info = syntax.class_named(expression.base)
    if info and info.is_enum:
        return enum_members.by_name(builder, info, builder.expr(expression.index))
    if info or expression.analyzed:
        raise Unsupported("a generic type cannot be used as a value", "Use it only in annotations or calls")
    if isinstance(expression.index, n.SliceExpr):
        return _slice(builder, expression.base, expression.index)
    return item_of(builder, *builder.ordered(builder.thunks(expression.base, expression.index)))


def item_of(builder: Builder, base: Expr, index: Expr) -> Expr:
    if base.ty.without_none.kind == "range":
        return ir.method(base, "__getitem__", [coercion.number(index)], INT)
    if ranges.may_be_range(builder, base.ty) or (
        base.ty == ANY and (index.ty != STR or _has_indexable_objects(builder))
    ):
        special_methods.note_operands(builder, "__getitem__", index)
        return ir.primitive(
            "PyAny.item", [base, index], effects=bool(builder.program.definers["__getitem__"])
        )
    if is_mapping(base.ty):
        return library_containers.item_of(builder, base, index)
    ty = base.ty.without_none
    if is_named_tuple(ty) and ty.info:
        fields = records.fields(builder.program, ty.info)
        if isinstance(index.value, int):
            return builder.get_attribute(base, fields[index.value].name)
        base = unpacking.record_as_tuple(builder, base)
    elif ty.has("object"):
        return special_methods.call_special(builder, base, "__getitem__", index)
    if ty.has("dict"):
        base, index = keys.key_in(builder, base, index, may_store=False)
        result = union(option.value for option in ty.options)
    else:
        if index.ty == ANY and ty.has("list", "tuple", "str"):
            index = ir.primitive("PyValues.number", [index])
        index = index if ty == ANY else coercion.number(index)
        known = index.value if isinstance(index.value, int) else None
        result = (
            ty.args[known]
            if ty.fixed and known is not None and -len(ty.args) <= known < len(ty.args)
            else ty.item
        )
    is_inside = ty.fixed and isinstance(index.value, int) and -len(ty.args) <= index.value < len(ty.args)
    if base.constant and index.constant and not is_inside:
        index = ir.primitive("PyValues.number", [index], index.ty)  # Out of range, it would not parse.
    return ir.Index(base.plain, index.plain, not is_inside, ty=result, natural=ty.kind == "bytes")


def delete_item(builder: Builder, base: Expr, index: Expr) -> Expr:
    if base.ty.kind == "dict":
        return ir.primitive("PyDicts.pop", keys.key_in(builder, base, index), effects=True)
    if base.ty.kind == "list":
        return ir.void(ir.primitive("PyLists.delete", [base, coercion.number(index)]))
    return special_methods.call_if_defined(
        builder,
        "__delitem__",
        [base, index],
        lambda *operands: ir.void(ir.primitive("PyAny.delete", operands)),
    )


def _has_indexable_objects(builder: Builder) -> bool:
    # Every NamedTuple has `_asdict`.
    return any(builder.program.definers[name] for name in ("__getitem__", "_asdict"))


def bounds(builder: Builder, base: n.Expression, where: n.SliceExpr) -> list[Expr]:
    """The thing sliced, then the slice's parts as far as the last one given."""
    parts = [where.begin_index, where.end_index, where.stride]
    while parts and (parts[-1] is None or syntax.is_none(parts[-1])):
        parts.pop()
    exprs = builder.ordered(builder.thunks(base, *(part or builder.placeholder(ir.NULL) for part in parts)))
    if len(parts) == 3 and exprs[3].ty.has("none"):
        raise Unsupported("a slice's step must be an int here", "Write `step or 1`")
    return [exprs[0], *map(coercion.number, exprs[1:])]


def _slice(builder: Builder, base: n.Expression, where: n.SliceExpr) -> Expr:
    subject, *parts = bounds(builder, base, where)
    if is_named_tuple(subject.ty):
        subject = unpacking.record_as_tuple(builder, subject)
    ty = subject.ty.without_none
    if ty.has("object", "dict"):
        raise Unsupported(
            f"a `{ty}` cannot be sliced in compiled code", "Give it a method that takes the bounds"
        )
    result = STR if ty.kind == "str" else Ty("tuple", (ty.item,)) if ty.fixed else ty
    is_known = len(parts) < 3 and all(part.value is not None or part is ir.NULL for part in parts)
    if (
        is_known
        and ty.kind in ("str", "list")
        and (method := _native_slice(ty.kind, *(p.value for p in parts)))
    ):
        return ir.method(subject, method[0], map(ir.literal, method[1]), result)
    return ir.primitive("PyText.slice" if ty.kind == "str" else "PyLists.slice", [subject, *parts], result)


def _native_slice(kind: str, start: object = None, stop: object = None) -> tuple[str, list[int]] | None:
    """The engine's method for these constant bounds, if one agrees with Python at every length."""
    if not start and stop is None:
        return ("duplicate", []) if kind == "list" else ("substr", [0])
    if not start and isinstance(stop, int) and (stop >= 0 or kind == "str"):
        return ("slice", [0, stop]) if kind == "list" else ("left", [stop])
    if stop is None and isinstance(start, int):
        return ("slice", [start]) if kind == "list" else ("right", [-start])
    if kind == "str" and isinstance(start, int) and isinstance(stop, int) and 0 <= start <= stop:
        return "substr", [start, stop - start]
    return None
