"""Generator expressions, map(), filter() and the like where they are kept or passed on, and so stay lazy."""

from dataclasses import replace
from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import iteration
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.expressions import targets
from pythonscript.compiler.build.loops import derived_loops, plain_loops
from pythonscript.compiler.build.values import closures, coercion, logic, ranges, variables
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import ANY, Ty, tuple_of
from pythonscript.compiler.refusals import Unsupported


def iterable(builder: Builder, expression: n.Expression) -> Expr:
    """Something that `PyIterator.of` accepts."""
    if syntax.class_named(expression):
        return iteration.array_of(builder, expression)
    expr = builder.expr(expression)
    if expr.ty.has("set"):
        raise coercion.set_order()
    with builder.into([]):
        item = plain_loops.of_value(builder, expr).item
    return (
        expr
        if expr.ty.kind in ("list", "tuple", "str") and expr.ty.item == item
        else expr.typed(Ty("iterable", (item,)))
    )


def _iterator(function: str, parts: list[Expr], item: Ty) -> Expr:
    return ir.primitive(f"PyIterator.{function}", parts, Ty("iterator", (item,)))


def generator(builder: Builder, expression: n.GeneratorExpr, depth: int = 0) -> Expr:
    source = iterable(builder, expression.sequences[depth])

    def expand(inner: Builder, items: list[Expr]) -> Expr:
        def produce() -> None:
            if depth + 1 < len(expression.indices):
                inner.add(ir.Return(generator(inner, expression, depth + 1)))
            else:
                inner.add(ir.Return(ir.array([inner.expr(expression.left_expr)])))

        variables.open_comprehension(inner, [expression.indices[depth]], lazy=True)
        targets.assign(inner, expression.indices[depth], items[0])
        derived_loops.filtered(inner, expression.condlists[depth], produce)
        return ir.array([], ANY) if expression.condlists[depth] else ir.NOTHING

    source, function = builder.ordered(
        [lambda: source, lambda: closures.synthetic(builder, [source.ty.item], expand)]
    )
    return _iterator("flat", [source, function], builder.type_of(expression).item)


def iter_call(builder: Builder, site: n.CallExpr) -> Expr:
    if len(site.args) != 1:
        raise Unsupported("iter() with a sentinel cannot be compiled", "Use a `while` loop")
    source = iterable(builder, site.args[0])
    return replace(_iterator("iter", [source], source.ty.item), purity=ir.Purity.IMPURE)


def reversed_call(builder: Builder, site: n.CallExpr) -> Expr:
    is_range = builder.type_of(site.args[0]).kind == "range"
    items = (ranges.backwards if is_range else plain_loops.reversed_array)(builder, site.args[0])
    return _iterator("of", [items], items.ty.item)


def enumerate_call(builder: Builder, site: n.CallExpr) -> Expr:
    parts = builder.ordered([lambda: iterable(builder, site.args[0]), *builder.thunks(*site.args[1:])])
    return _iterator("enumerate", parts, builder.type_of(site).item)


def _zipped(builder: Builder, site: n.CallExpr, skip: int = 0) -> Expr:
    pairs = [
        (kind, value) for kind, value in zip(site.arg_kinds, site.args, strict=True) if kind != n.ARG_NAMED
    ]
    if any(kind == n.ARG_STAR for kind, _ in pairs):
        if any(
            builder.type_of(value).item.has("set") or builder.type_of(value).has("set") for _, value in pairs
        ):
            raise coercion.set_order()
        rows = builder.expr(n.ListExpr([n.StarExpr(v) if k == n.ARG_STAR else v for k, v in pairs[skip:]]))
        item = Ty("tuple", (builder.type_of(pairs[0][1]).item.item if len(pairs) == 1 else ANY,))
    else:
        sources = builder.ordered([partial(iterable, builder, value) for _, value in pairs[skip:]])
        rows, item = ir.array(sources, ANY), tuple_of(source.ty.item for source in sources)
    strict = [logic.as_bool(logic.condition(builder, flag)) for flag in syntax.keywords(site).values()]
    return _iterator("zip", [rows, *(flag for flag in strict if flag.value is not False)], item)


def zip_call(builder: Builder, site: n.CallExpr) -> Expr:
    return _zipped(builder, site)


def map_or_filter(builder: Builder, site: n.CallExpr) -> Expr:
    function = (
        site.args[0] if syntax.is_none(site.args[0]) else closures.evaluate_callee(builder, site.args[0])
    )
    is_single = len(site.args) == 2 and n.ARG_STAR not in site.arg_kinds
    source = iterable(builder, site.args[1]) if is_single else _zipped(builder, site, skip=1)

    def expand(inner: Builder, items: list[Expr]) -> Expr:
        applied = n.CallExpr(
            function, [inner.placeholder(items[0])], [n.ARG_POS if is_single else n.ARG_STAR], [None]
        )
        if syntax.callee_name(site) == "builtins.map":
            return ir.array([inner.expr(applied)], ANY)
        test = logic.condition(inner, applied.args[0] if syntax.is_none(function) else applied)
        return logic.choose(inner, test, ([], ir.array(items, ANY)), ([], ir.array([], ANY)))

    source, mapper = builder.ordered(
        [lambda: source, lambda: closures.synthetic(builder, [source.ty.item], expand)]
    )
    return _iterator("flat", [source, mapper], builder.type_of(site).item)
