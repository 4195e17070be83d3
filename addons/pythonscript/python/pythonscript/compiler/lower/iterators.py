"""Generator expressions, map(), filter() and the like where they are kept or passed on, and so stay lazy."""

from functools import partial

from mypy import nodes as n

from pythonscript.compiler.emit.code import Code, array, call, literal
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import ANY, Ty, tuple_of
from pythonscript.compiler.refusals import Unsupported

from . import assignments, closures, derived_loops, expressions, flows, logic, loops, variables
from .context import Context


def iterable(cx: Context, expression: n.Expression) -> Code:
    """Something that `PyIterator.of` accepts."""
    if syntax.class_named(expression):
        return loops.array_of(cx, expression)
    code = expressions.value(cx, expression)
    if code.ty.has("set"):
        raise flows.set_order()
    with cx.into([]):
        item = loops.of_value(cx, code).item
    return code.typed(Ty("iterable", (item,)))


def _iterator(function: str, parts: list[Code], item: Ty) -> Code:
    return call(f"PyIterator.{function}", parts, Ty("iterator", (item,)))


def generator(cx: Context, expression: n.GeneratorExpr, depth: int = 0) -> Code:
    source = iterable(cx, expression.sequences[depth])

    def expand(inner: Context, items: list[Code]) -> Code:
        def produce() -> None:
            if depth + 1 < len(expression.indices):
                inner.emit(f"return {generator(inner, expression, depth + 1).text}")
            else:
                inner.emit(f"return [{expressions.value(inner, expression.left_expr).text}]")

        variables.open_comprehension(inner, [expression.indices[depth]], lazy=True)
        assignments.assign(inner, expression.indices[depth], items[0])
        derived_loops.filtered(inner, expression.condlists[depth], produce)
        return array([], ANY) if expression.condlists[depth] else expressions.statement()

    source, function = cx.ordered([lambda: source, lambda: closures.synthetic(cx, [source.ty.item], expand)])
    return _iterator("flat", [source, function], cx.type_of(expression).item)


def iter_call(cx: Context, site: n.CallExpr) -> Code:
    if len(site.args) != 1:
        raise Unsupported("iter() with a sentinel cannot be compiled", "Use a `while` loop")
    source = iterable(cx, site.args[0])
    return _iterator("of", [source], source.ty.item)


def reversed_call(cx: Context, site: n.CallExpr) -> Code:
    items = loops.reversed_array(cx, site.args[0])
    return _iterator("of", [items], items.ty.item)


def enumerate_call(cx: Context, site: n.CallExpr) -> Code:
    parts = cx.ordered([lambda: iterable(cx, site.args[0]), *expressions.later(cx, *site.args[1:])])
    return _iterator("enumerate", parts, cx.type_of(site).item)


def _zipped(cx: Context, site: n.CallExpr, skip: int = 0) -> Code:
    pairs = [
        (kind, value) for kind, value in zip(site.arg_kinds, site.args, strict=True) if kind != n.ARG_NAMED
    ]
    if any(kind == n.ARG_STAR for kind, _ in pairs):
        if any(cx.type_of(value).item.has("set") or cx.type_of(value).has("set") for _, value in pairs):
            raise flows.set_order()
        rows = expressions.value(
            cx, n.ListExpr([n.StarExpr(v) if k == n.ARG_STAR else v for k, v in pairs[skip:]])
        )
        item = Ty("tuple", (cx.type_of(pairs[0][1]).item.item if len(pairs) == 1 else ANY,))
    else:
        sources = cx.ordered([partial(iterable, cx, value) for _, value in pairs[skip:]])
        rows, item = array(sources, ANY), tuple_of(source.ty.item for source in sources)
    strict = [logic.as_bool(logic.condition(cx, flag)) for flag in syntax.keywords(site).values()]
    return _iterator("zip", [rows, *(flag for flag in strict if flag != literal(False))], item)


def zip_call(cx: Context, site: n.CallExpr) -> Code:
    return _zipped(cx, site)


def map_or_filter(cx: Context, site: n.CallExpr) -> Code:
    function = site.args[0] if syntax.is_none(site.args[0]) else closures.settled(cx, site.args[0])
    is_single = len(site.args) == 2 and n.ARG_STAR not in site.arg_kinds
    source = iterable(cx, site.args[1]) if is_single else _zipped(cx, site, skip=1)

    def expand(inner: Context, items: list[Code]) -> Code:
        applied = n.CallExpr(
            function, [inner.given(items[0])], [n.ARG_POS if is_single else n.ARG_STAR], [None]
        )
        if syntax.callee_name(site) == "builtins.map":
            return array([expressions.value(inner, applied)], ANY)
        test = logic.condition(inner, applied.args[0] if syntax.is_none(function) else applied)
        return logic.choose(inner, test, ([], array(items, ANY)), ([], array([], ANY)))

    source, mapper = cx.ordered([lambda: source, lambda: closures.synthetic(cx, [source.ty.item], expand)])
    return _iterator("flat", [source, mapper], cx.type_of(site).item)
