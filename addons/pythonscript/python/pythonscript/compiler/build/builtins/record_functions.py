"""asdict(), astuple() and replace(), written out from the fields' types."""

from collections.abc import Callable
from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import sources
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.loops import plain_loops
from pythonscript.compiler.build.sources import Item
from pythonscript.compiler.build.values import displays, logic, mappings, type_tests, unpacking
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import records, syntax
from pythonscript.compiler.model.mappings import may_be_plain
from pythonscript.compiler.model.types import ANY, STR, Ty, is_named_tuple, list_of
from pythonscript.compiler.refusals import Unsupported

_DEEPEST = 8


def record_call(builder: Builder, site: n.CallExpr) -> Expr:
    if len(site.args) > 1:
        raise Unsupported("a factory cannot be given here", "Convert the result instead")
    as_dict = syntax.callee_name(site) == "dataclasses.asdict"
    return _copied(builder, builder.expr(site.args[0]), as_dict=as_dict, depth=0)


def of_fields(
    builder: Builder, record: Expr, change: Callable[[Expr], Expr], *, as_dict: bool = True
) -> Expr:
    record = builder.spill(record, "record")
    assert record.ty.info is not None
    names = [field.name for field in records.fields(builder.program, record.ty.info)]
    values = builder.ordered([partial(change, builder.get_attribute(record, name)) for name in names])
    if not as_dict:
        return ir.tuple_literal(values)
    return displays.from_pairs(builder, list(zip(map(ir.literal, names), values, strict=True))).typed(
        Ty("dict", (STR, ANY))
    )


def _is_immutable(ty: Ty) -> bool:
    return all(
        all(map(_is_immutable, option.args))
        if option.kind == "tuple"
        else option.kind in ("none", "bool", "int", "float", "str", "bytes", "callable", "class")
        or (option.kind == "value" and not option.is_packed)
        or bool(option.info and option.info.is_enum)
        for option in ty.options
    )


def _copied(builder: Builder, expr: Expr, *, as_dict: bool, depth: int) -> Expr:
    expr = mappings.plain(builder, expr) if any(map(may_be_plain, expr.ty.options)) else expr
    ty, copy = expr.ty, partial(_copied, builder, as_dict=as_dict, depth=depth + 1)
    if _is_immutable(ty):
        return expr
    if depth < _DEEPEST and ty.has("none"):
        expr = builder.spill(expr)
        present = builder.detached(partial(copy, expr.typed(ty.without_none)))
        return logic.choose(builder, logic.is_none(expr), ([], ir.NULL), present)
    is_record = ty.kind == "object" and ty.info and records.is_record(ty.info)
    if depth < _DEEPEST and is_record and ty.info and not builder.program.descendants[ty.info]:
        if not is_named_tuple(ty):
            return of_fields(builder, expr, copy, as_dict=as_dict)
        if _is_immutable(unpacking.record_as_tuple(builder, expr).ty):
            return expr
    if ty.kind in ("list", "tuple"):
        items = builder.temporary(ir.array([], list_of(ANY)), "items")
        source = plain_loops.of_value(builder, expr)
        source.run(lambda item: builder.append(items, copy(sources.as_value(item))))
        return items if ty.kind == "list" else ir.primitive("Py.tuple", [items], Ty("tuple", (ANY,)))
    if ty.kind in ("dict", "set") and _is_immutable(ty.item):
        entries = builder.temporary(ir.method(expr, "duplicate", [], ty), "entries")

        def put(key: Item) -> None:
            entry = ir.index(entries, sources.as_value(key), ty.value)
            builder.assign(entry, copy(entry))

        if ty.kind == "dict" and not _is_immutable(ty.value):
            plain_loops.of_value(builder, entries).run(put)
        return entries
    raise Unsupported(f"what a `{ty}` holds is not known in advance", "Build the dict or tuple yourself")


def replace_call(builder: Builder, site: n.CallExpr) -> Expr:
    if n.ARG_STAR2 in site.arg_kinds:
        raise Unsupported("`**` in a call cannot be compiled", "Pass each field by name")
    return replaced(builder, builder.expr(site.args[0]), syntax.keywords(site))


def replaced(builder: Builder, original: Expr, changes: dict[str, n.Expression]) -> Expr:
    info = original.ty.info
    names = [field.name for field in records.fields(builder.program, info) if field.in_init] if info else []
    kin = builder.program.descendants[info] if info else []
    if info is None or any(
        [field.name for field in records.fields(builder.program, c) if field.in_init] != names for c in kin
    ):
        raise Unsupported(
            "replace() needs to know all the fields of its object", "Construct the new object directly"
        )
    original = builder.spill(original, "original")
    values = changes | {
        name: builder.placeholder(builder.get_attribute(original, name))
        for name in names
        if name not in changes
    }
    cls = builder.placeholder(type_tests.class_of(builder, original)) if kin else syntax.name_of(info)
    return builder.call(n.CallExpr(cls, list(values.values()), [n.ARG_NAMED] * len(values), [*values]))
