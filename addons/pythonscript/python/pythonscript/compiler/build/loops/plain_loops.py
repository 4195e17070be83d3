"""Loops over one value: a container, a range or a dict's view."""

from dataclasses import replace
from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import iteration, sources
from pythonscript.compiler.build.builder import Builder, unconverted
from pythonscript.compiler.build.sources import Body, Item, Source
from pythonscript.compiler.build.values import (
    coercion,
    enum_members,
    flags,
    library_containers,
    logic,
    mappings,
    ranges,
    special_methods,
    unpacking,
    variables,
)
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import layout
from pythonscript.compiler.model.stdlib import is_deque
from pythonscript.compiler.model.types import (
    ANY,
    BOOL,
    INT,
    STR,
    Ty,
    instance_of,
    is_named_tuple,
    list_of,
    tuple_of,
)


def of_value(
    builder: Builder, expr: Expr, target: n.Expression | None = None, *, ordered: bool = True
) -> Source:
    expr = mappings.entries(builder, expr)
    if is_deque(expr.ty):
        expr = library_containers.deque_items(builder, expr)
    ty = expr.ty.without_none
    if ty.has("set") and ordered:
        raise coercion.set_order()
    if ty.kind == "range":
        return replace(over_array(builder, ranges.items_of(builder, expr), INT, target), is_new=True)
    if is_named_tuple(ty):
        expr = unpacking.record_as_tuple(builder, expr)
    elif info := flags.class_of(ty):
        expr = flags.members(builder, expr.typed(ty), info)
    elif ty.kind == "object":
        if not (ty.info and ty.info.has_base("typing.Iterator")) or builder.program.defines(
            ty.info, "__iter__"
        ):
            expr = special_methods.call_special(builder, expr, "__iter__")
        info = expr.ty.info if expr.ty.kind == "object" else None
        item = layout.declared_type(info, "__next__") if info and info.get("__next__") else expr.ty.item
        return replace(over_array(builder, expr, item, target), array=None)
    elif ty.kind == "class" and ty.info and ty.info.is_enum:
        return over_array(builder, enum_members.members(builder, ty.info), instance_of(ty.info), target)
    elif ty.has("any", "iterable", "view", "object"):
        expr = ir.primitive(
            "PyValues.each",
            [expr] if ordered else [expr, ir.literal(False)],
            Ty("iterable", (ty.item,)),
            effects=ty.kind != "view",
        )
    source = over_array(builder, expr, expr.ty.without_none.item, target)
    if ir.is_primitive(expr, "PyEngine.untyped"):  # A loop does not care that the engine's array is typed.
        return replace(over_array(builder, unconverted(expr), ty.item, target), array=expr, is_new=True)
    if ty.kind in ("dict", "set"):
        return replace(source, array=ir.method(expr, "keys", [], list_of(ty.item)), is_new=True)
    if all(option.kind in ("list", "tuple") for option in expr.ty.without_none.options):
        return source
    return replace(
        source,
        array=None if ty.kind == "iterator" else ir.primitive("PyLists.of", [expr], list_of(ty.item)),
        is_new=True,
    )


def over_array(
    builder: Builder, items: Expr, item: Ty, target: n.Expression | None, *, natural: bool = False
) -> Source:
    def run(body: Body) -> None:
        name = target if isinstance(target, n.NameExpr) and target.kind == n.LDEF else None
        variable = variables.find(builder, name.node) if name and name.node else None
        is_direct = (
            variable is not None and not variable.boxed and variable.owner is builder and item.kind != "any"
        )
        local = variable.local if variable and is_direct else builder.new_local("item", item)
        with builder.for_(local, items.plain):
            body(ir.ref(local, item, natural=natural))

    return Source(item, run, items.typed(list_of(item)))


def backwards(builder: Builder, items: Expr) -> Source:
    """reversed() of a list sees what the loop does to the list."""

    def run(body: Body) -> None:
        held = iteration.pinned(builder, items, "items")

        def visit(index: Item) -> None:
            builder.break_if(ir.binary(sources.as_value(index), ">=", ir.method(held, "size", [], INT)))
            body(ir.index(held, sources.as_value(index), items.ty.item))

        over_array(builder, _countdown(ir.method(held, "size", [], INT)), INT, None).run(visit)

    return Source(items.ty.item, run, ir.primitive("PyLists.reversed", [items], items.ty), is_new=True)


def _countdown(size: Expr) -> Expr:
    return ir.native(
        "range", [ir.binary(size, "-", ir.literal(1), INT), ir.literal(-1), ir.literal(-1)], list_of(INT)
    )


def over_range(builder: Builder, site: n.CallExpr, target: n.Expression | None) -> Source:
    bounds = ranges.bounds_of(builder, site.args)
    # Counting by ones from a small number, no loop lives to see 2**53.
    start = bounds[0].value if len(bounds) == 2 else 0 if len(bounds) == 1 else None
    natural = isinstance(start, int) and 0 <= start < 2**32
    items = ir.native("range", bounds, list_of(INT))
    source = over_array(builder, items, INT, target, natural=natural)
    return replace(source, is_new=True)


def over_dict(builder: Builder, mapping: Expr, part: str, target: n.Expression | None) -> Source:
    mapping = mappings.entries(builder, mapping)
    ty = mapping.ty.without_none
    if part == "keys":
        return of_value(builder, mapping, target)

    def run(body: Body) -> None:
        held = iteration.pinned(builder, mapping, "entries")

        def entry(key: Item) -> None:
            value = ir.index(held, sources.as_value(key), ty.value)
            body(value if part == "values" else (key, value))

        over_array(
            builder, held, ty.item, iteration.target_part(target, 0, 2) if part == "items" else None
        ).run(entry)

    if part == "values":
        return Source(ty.value, run, ir.method(mapping, "values", [], list_of(ty.value)), is_new=True)
    pair = tuple_of([ty.item, ty.value])
    return Source(pair, run, ir.primitive("PyDicts.items", [mapping], list_of(pair)), is_new=True)


def reversed_array(builder: Builder, iterable: n.Expression) -> Expr:
    ty = builder.type_of(iterable)
    if ty.kind == "object" and ty.info and not is_named_tuple(ty):
        return _reversed_object(builder, builder.spill(builder.expr(iterable)), ty.info)
    items = iteration.array_of(builder, iterable)
    return ir.primitive("PyLists.reversed", [items.plain], items.ty)


def _reversed_object(builder: Builder, owner: Expr, info: n.TypeInfo) -> Expr:
    if not builder.program.defines(info, "__reversed__") and builder.program.may_define(info, "__reversed__"):
        own = builder.detached(
            lambda: ir.primitive("PyLists.of", [ir.method(owner, "__reversed__", effects=True)], list_of(ANY))
        )
        test = ir.primitive("PyValues.has", [owner, ir.StringName("__reversed__")], BOOL)
        by_index = builder.detached(partial(_by_index_backwards, builder, owner))
        return logic.choose(builder, test, own, by_index).typed(by_index[1].ty)
    if builder.program.defines(info, "__reversed__"):
        return iteration.array_of(
            builder,
            builder.placeholder(special_methods.call_special(builder, owner, "__reversed__")),
            new=True,
        )
    return _by_index_backwards(builder, owner)


def _by_index_backwards(builder: Builder, owner: Expr) -> Expr:
    size = special_methods.call_special(builder, owner, "__len__")
    items, types = builder.temporary(ir.array([], list_of(ANY)), "items"), []

    def take(index: Item) -> None:
        item = special_methods.call_special(builder, owner, "__getitem__", sources.as_value(index))
        types.append(item.ty)
        builder.append(items, item)

    over_array(builder, _countdown(size), INT, None).run(take)
    return items.typed(list_of(types[0]))


def split_pieces(builder: Builder, site: n.Expression) -> Expr | None:
    """`text.split(",")` as the engine's packed array, which is good only for looping over."""
    match site:
        case n.CallExpr(callee=n.MemberExpr(name="split", expr=text), args=[n.StrExpr(value=separator)]):
            if separator and site.arg_kinds == [n.ARG_POS] and builder.type_of(text) == STR:
                expr = builder.expr(text)
                return ir.method(expr, "split", [ir.literal(separator)], list_of(STR))
        case n.CallExpr(callee=n.MemberExpr(name="split", expr=text), args=[]) if (
            builder.type_of(text) == STR
        ):
            return ir.primitive("PyText.words", [builder.expr(text)], list_of(STR))
    return None
