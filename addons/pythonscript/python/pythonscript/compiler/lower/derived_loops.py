"""Loops over what enumerate(), zip(), map(), filter() and generator expressions make of other iterables."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from mypy import nodes as n

from pythonscript.compiler.emit.code import Code, call, literal
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import INT, Ty, tuple_of
from pythonscript.compiler.refusals import Unsupported

from . import (
    assignments,
    closures,
    effects,
    expressions,
    flows,
    logic,
    loops,
    operators,
    variables,
)
from .context import Context


def enumerated(
    cx: Context, given: list[n.Expression], target: n.Expression | None, stop: Code | None
) -> loops.Source:
    items = given[0] if len(given) == 1 or isinstance(given[1], n.IntExpr) else _evaluated(cx, given[0])
    inner = loops.prepare(cx, items, loops.target_part(target, 1, 2), stop=stop)
    start = expressions.value(cx, given[1]) if len(given) > 1 else literal(0)

    def run(body: loops.Body) -> None:
        index = cx.temporary(
            operators.apply(cx, start, "-", literal(1))
            if start.value is None
            else literal(int(start.value) - 1),
            "index",
        )

        def counted(item: loops.Item) -> None:
            cx.emit(f"{index.text} += 1")
            body((replace(index, natural=start.natural), item))

        inner.run(counted)

    return loops.Source(tuple_of([INT, inner.item]), run)


def _evaluated(cx: Context, iterable: n.Expression) -> n.Expression:
    """The iterable as a value, evaluated now."""
    if syntax.class_named(iterable) or syntax.callee_name(iterable) in (
        "builtins.range",
        "builtins.reversed",
    ):
        return cx.given(cx.temporary(loops.array_of(cx, iterable), "items"))
    return cx.given(loops.pinned(cx, expressions.value(cx, iterable), "items"))


def zipped(
    cx: Context, given: list[n.Expression], target: n.Expression | None, stop: Code | None
) -> loops.Source:
    first, *rest = (_evaluated(cx, iterable) for iterable in given)
    lead = loops.prepare(cx, first, stop=stop)
    others = [expressions.value(cx, iterable) for iterable in rest]
    if any(other.ty.has("set") for other in others):
        raise flows.set_order()
    types = [
        loops.of_value(cx, other).item if other.ty.kind == "object" else other.ty.item for other in others
    ]
    indexed = [other.ty.kind in ("list", "tuple", "range", "str", "bytes", "sequence") for other in others]

    def run(body: loops.Body) -> None:
        pulls = [
            other if is_indexed else cx.temporary(call("PyIterator.of", [other], Ty("iterator")), "items")
            for other, is_indexed in zip(others, indexed, strict=True)
        ]
        index = cx.temporary(literal(-1), "index").text if any(indexed) else ""

        def paired(item: loops.Item) -> None:
            if index:
                cx.emit(f"{index} += 1")
            ends = [
                f"{index} >= len({p.text})" if i else f"not {p.text}.advance()"
                for p, i in zip(pulls, indexed, strict=True)
            ]
            if ends:
                with cx.block(f"if {' or '.join(ends)}:"):
                    cx.emit("break")
            parts = [
                f"{p.atom}[{index}]" if i else f"{p.text}.value" for p, i in zip(pulls, indexed, strict=True)
            ]
            body((item, *map(Code, parts, types)))

        lead.run(paired)

    return loops.Source(tuple_of([lead.item, *types]), run)


def through(cx: Context, site: n.CallExpr, ordered: bool, stop: Code | None) -> loops.Source:
    """map() and filter() over one iterable."""
    is_map = syntax.callee_name(site) == "builtins.map"
    function = site.args[0]
    if isinstance(function, n.LambdaExpr):
        function = cx.given(cx.temporary(closures.lambda_value(cx, function, transient=True), "function"))
    elif not syntax.is_none(function):
        function = closures.settled(cx, function)
    inner = loops.prepare(cx, site.args[1], ordered=ordered, stop=stop)

    def run(body: loops.Body) -> None:
        def each(item: loops.Item) -> None:
            value = cx.hold(loops.whole(item), "item")
            applied = (
                cx.given(value) if syntax.is_none(function) else syntax.call_of(function, [cx.given(value)])
            )
            if is_map:
                body(expressions.value(cx, applied))
            else:
                with cx.block(f"if {logic.condition(cx, applied).text}:"):
                    body(value.typed(flows.tested(value.ty, cx.type_of(site).item)))

        inner.run(each)

    return loops.Source(cx.type_of(site).item, run)


def generator(cx: Context, generator: n.GeneratorExpr, ordered: bool, stop: Code | None) -> loops.Source:
    item = cx.type_of(generator).item

    def run(body: loops.Body) -> None:
        def produce() -> None:
            element = generator.left_expr
            body(
                flows.value_for(cx, element, item)
                if item.kind == "callable"
                else expressions.value(cx, element)
            )

        clauses(cx, generator, produce, ordered=ordered, stop=stop)

    return loops.Source(item, run)


def clauses(
    cx: Context,
    comprehension: n.GeneratorExpr | n.DictionaryComprehension,
    innermost: Callable[[], None],
    *,
    ordered: bool = True,
    stop: Code | None = None,
    depth: int = 0,
) -> None:
    """The `for` and `if` clauses of a comprehension, around `innermost`."""
    if depth == len(comprehension.indices):
        return innermost()
    if any(comprehension.is_async):
        raise Unsupported("`async for` cannot be compiled", "Use a loop that awaits in its body")
    if depth == 0:
        variables.open_comprehension(cx, comprehension.indices)
        has_set = any(cx.type_of(sequence).has("set") for sequence in comprehension.sequences)
        ordered |= has_set and not effects.is_inert(cx, comprehension)
    target = comprehension.indices[depth]
    rest = partial(clauses, cx, comprehension, innermost, ordered=ordered, stop=stop, depth=depth + 1)

    def body(item: loops.Item) -> None:
        assignments.assign(cx, target, item)
        filtered(cx, comprehension.condlists[depth], rest)

    loops.prepare(cx, comprehension.sequences[depth], target, ordered=ordered, stop=stop).run(body)
    if stop and depth:
        with cx.block(f"if {stop.text}:"):
            cx.emit("break")


def filtered(cx: Context, tests: list[n.Expression], then: Callable[[], None]) -> None:
    if not tests:
        return then()
    with cx.block(f"if {logic.condition(cx, tests[0]).text}:"):
        filtered(cx, tests[1:], then)
