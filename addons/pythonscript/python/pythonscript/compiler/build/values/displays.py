"""List, tuple, set and dict displays."""

from dataclasses import replace
from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import sources
from pythonscript.compiler.build.analysis import equality, narrowing
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import coercion, sets
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import ANY, INT, Ty, list_of, tuple_of, union


def collection(builder: Builder, display: n.ListExpr | n.TupleExpr | n.SetExpr, ty: Ty | None = None) -> Expr:
    ty = ty or builder.type_of(display)
    is_set = isinstance(display, n.SetExpr)
    if any(isinstance(item, n.StarExpr) for item in display.items):
        items = _with_stars(builder, display.items, ty.item, ordered=not is_set)
        if isinstance(display, n.TupleExpr):
            return ir.primitive("Py.tuple", [items], Ty("tuple", items.ty.args))
    else:
        wanted = ty.args if ty.fixed else [ty.item] * len(display.items)
        exprs = builder.ordered(
            [partial(builder.expr_as, *pair) for pair in zip(display.items, wanted, strict=False)]
        )
        if isinstance(display, n.TupleExpr):
            made = ir.tuple_literal(exprs)
            is_constant = builder.in_constant and all(expr.constant for expr in exprs)
            return replace(made.plain, purity=ir.Purity.CONSTANT) if is_constant else made
        items = ir.array(exprs, list_of(union(expr.ty for expr in exprs)))
    return sets.make(builder, items) if is_set else items


def _leaves(expression: n.Expression | None) -> list[n.Expression | None]:
    if isinstance(expression, n.DictExpr):
        return [leaf for pair in expression.items for part in pair for leaf in _leaves(part)]
    if isinstance(expression, n.ListExpr | n.TupleExpr):
        return [leaf for item in expression.items for leaf in _leaves(item)]
    return [expression]


def as_written(builder: Builder, expression: n.Expression) -> Expr:
    """A value that is typed by its own items. To mypy, `{"lives": 3, "muted": True}` holds only ints."""
    if not isinstance(expression, (n.DictExpr, n.ListExpr, n.TupleExpr)):
        return builder.expr(expression)
    leaves = _leaves(expression)
    is_plain = all(leaf is not None and not isinstance(leaf, n.StarExpr) for leaf in leaves)
    if (
        not is_plain
        or not any(leaf and builder.type_of(leaf).has("bool") for leaf in leaves)
        or builder.in_constant
    ):
        return builder.expr(expression)
    if isinstance(expression, n.DictExpr):
        exprs = builder.ordered(
            [partial(as_written, builder, part) for pair in expression.items for part in pair if part]
        )
        return from_pairs(builder, list(zip(exprs[::2], exprs[1::2], strict=True)))
    exprs = builder.ordered([partial(as_written, builder, item) for item in expression.items])
    is_list = isinstance(expression, n.ListExpr)
    return ir.array(exprs, list_of(union(expr.ty for expr in exprs))) if is_list else ir.tuple_literal(exprs)


def _with_stars(builder: Builder, items: list[n.Expression], wanted: Ty, *, ordered: bool) -> Expr:
    result = builder.temporary(ir.array([], list_of(wanted)), "items")
    for item in items:
        if isinstance(item, n.StarExpr):
            extend(builder, result, item.expr, ordered=ordered)
        else:
            builder.append(result, builder.expr_as(item, wanted))
    return result


def extend(builder: Builder, target: Expr, items: n.Expression, *, ordered: bool = True) -> None:
    """Append the items of any iterable. `target` must be cheap to mention."""
    source = builder.iterate(items, ordered=ordered)
    if source.array:
        coercion.coerce(builder, source.array.typed(list_of(source.item)), list_of(target.ty.item))
        is_pair = builder.type_of(items) == tuple_of(
            [INT, INT]
        )  # The optimiser converts what it knows for one.
        added = source.array.typed(builder.type_of(items)) if is_pair else source.array
        builder.evaluate(ir.void(ir.method(target, "append_array", [added.plain])))
    else:
        source.run(
            lambda item: builder.append(
                target, coercion.coerce(builder, sources.as_value(item), target.ty.item)
            )
        )


def dictionary(builder: Builder, display: n.DictExpr, ty: Ty | None = None) -> Expr:
    ty = ty or builder.type_of(display)
    ty = ty if ty.kind == "dict" else Ty("dict", (ANY, ANY))
    if any(key is None for key, _ in display.items):
        result = builder.temporary(ir.dictionary([], ty), "merged")
        for key, value in display.items:
            part = builder.expr(value if key is None else n.DictExpr([(key, value)]))
            builder.evaluate(merge(builder, result, part))
        return result
    parts = [
        (part, wanted) for pair in display.items for part, wanted in zip(pair, ty.args, strict=True) if part
    ]
    exprs = builder.ordered([partial(builder.expr_as, *part) for part in parts])
    return from_pairs(builder, list(zip(exprs[::2], exprs[1::2], strict=True)))


def from_pairs(builder: Builder, pairs: list[tuple[Expr, Expr]]) -> Expr:
    key_type = union(key.ty for key, _ in pairs)
    ty = Ty("dict", (key_type, union(value.ty for _, value in pairs)))
    # GDScript does not parse a literal that has the same constant key twice.
    constants = [ir.shape(key) if key.value is None else key.value for key, _ in pairs if key.constant]
    if not pairs or (
        equality.compares_natively(builder, key_type, key_type) and len(set(constants)) == len(constants)
    ):
        return ir.dictionary(pairs, ty)
    return ir.primitive("PyDicts.update", [ir.dictionary([]), ir.array(map(ir.array, pairs))], ty)


def merge(builder: Builder, target: Expr, source: Expr) -> Expr:
    """`target.update(source)`, where `source` is a dict or an Array of pairs."""
    if source.ty.kind == "dict" and equality.compares_natively(builder, target.ty.item, source.ty.item):
        return ir.void(ir.method(target, "merge", [source, ir.literal(True)]))
    return ir.void(ir.primitive("PyDicts.update", [target, source]))


def unnarrowed(builder: Builder, expression: n.Expression) -> Expr:
    """With a field's declared type. mypy keeps a field narrowed even across calls that change it."""
    if isinstance(expression, n.TupleExpr | n.ListExpr):
        items = expression.items
        has_star = any(isinstance(item, n.StarExpr) for item in items)
        if not has_star and any(narrowing.is_stale(builder, item) for item in items):
            exprs = builder.ordered([partial(unnarrowed, builder, item) for item in items])
            if isinstance(expression, n.TupleExpr):
                return ir.tuple_literal(exprs)
            return ir.array(exprs, list_of(union(expr.ty for expr in exprs)))
    is_field = isinstance(expression, n.RefExpr) and expression.kind != n.LDEF
    return builder.raw_expr(expression, keep_union=True) if is_field else as_written(builder, expression)
