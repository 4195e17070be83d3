"""Loops over what enumerate(), zip(), map(), filter() and generator expressions make of other iterables."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import iteration, sources
from pythonscript.compiler.build.analysis import effects
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.expressions import operators, targets
from pythonscript.compiler.build.loops import plain_loops
from pythonscript.compiler.build.sources import Body, Item, Source
from pythonscript.compiler.build.values import closures, coercion, logic, ranges, variables
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import INT, Ty, after_type_test, list_of, tuple_of
from pythonscript.compiler.refusals import Unsupported


def enumerated(
    builder: Builder, given: list[n.Expression], target: n.Expression | None, stop: Expr | None
) -> Source:
    items = given[0] if len(given) == 1 or isinstance(given[1], n.IntExpr) else _evaluated(builder, given[0])
    inner = builder.iterate(items, iteration.target_part(target, 1, 2), stop=stop)
    start = builder.expr(given[1]) if len(given) > 1 else ir.literal(0)

    def run(body: Body) -> None:
        index = builder.temporary(
            operators.apply(builder, start, "-", ir.literal(1))
            if start.value is None
            else ir.literal(int(start.value) - 1),
            "index",
        )

        def counted(item: Item) -> None:
            builder.increment(index)
            body((replace(index, natural=start.natural), item))

        inner.run(counted)

    return Source(tuple_of([INT, inner.item]), run)


def _evaluated(builder: Builder, iterable: n.Expression) -> n.Expression:
    """The iterable as a value, evaluated now."""
    match iterable:
        case n.CallExpr(args=[inner]) if (
            syntax.callee_name(iterable) == "builtins.reversed" and builder.type_of(inner).kind == "range"
        ):
            return builder.placeholder(builder.temporary(ranges.backwards(builder, inner), "items"))
    if syntax.class_named(iterable) or syntax.callee_name(iterable) == "builtins.reversed":
        return builder.placeholder(builder.temporary(iteration.array_of(builder, iterable), "items"))
    return builder.placeholder(iteration.pinned(builder, ranges.operand(builder, iterable), "items"))


def zipped(
    builder: Builder, given: list[n.Expression], target: n.Expression | None, stop: Expr | None
) -> Source:
    first, *rest = (_evaluated(builder, iterable) for iterable in given)
    lead = builder.iterate(first, stop=stop)
    others = [builder.expr(iterable) for iterable in rest]
    if any(other.ty.has("set") for other in others):
        raise coercion.set_order()
    types = [
        plain_loops.of_value(builder, other).item if other.ty.kind == "object" else other.ty.item
        for other in others
    ]
    indexed = [
        other.ty.kind
        in (
            "list",
            "tuple",
            "range",
            "str",
            "bytes",
        )
        or (other.ty.kind == "sequence" and not ranges.may_be_range(builder, other.ty))
        for other in others
    ]

    def run(body: Body) -> None:
        pulls = [
            other
            if is_indexed
            else builder.temporary(ir.primitive("PyIterator.of", [other], Ty("iterator")), "items")
            for other, is_indexed in zip(others, indexed, strict=True)
        ]
        index = builder.temporary(ir.literal(-1), "index") if any(indexed) else None

        def paired(item: Item) -> None:
            if index:
                builder.increment(index)
            ends, parts = [], []
            for pull, is_indexed, ty in zip(pulls, indexed, types, strict=True):
                if index and pull.ty.kind == "range":
                    start, step, size = (ir.field(pull, name, INT) for name in ("start", "step", "size"))
                    ends.append(ir.binary(index, ">=", size))
                    parts.append(ir.binary(start, "+", ir.binary(index, "*", step, INT), INT))
                elif index and is_indexed:
                    ends.append(ir.binary(index, ">=", ir.native("len", [pull], INT)))
                    parts.append(ir.index(pull, index, ty))
                else:
                    # Its item is taken at once, since the same iterator may be given again.
                    builder.break_if(
                        ir.joined("or", [*ends, ir.negated(ir.method(pull, "advance", effects=True))])
                    )
                    parts = [builder.spill(part, "item") for part in (*parts, ir.field(pull, "value", ty))]
                    ends = []
            if ends:
                builder.break_if(ir.joined("or", ends))
            body((item, *parts))

        lead.run(paired)

    return Source(tuple_of([lead.item, *types]), run)


def transposed(builder: Builder, given: n.Expression) -> Source:
    """`zip(*rows)`, of rows that can be indexed."""
    rows = builder.temporary(iteration.array_of(builder, given, new=True), "rows")
    ty = Ty("tuple", (rows.ty.item.item,))

    def run(body: Body) -> None:
        def visit(at: Item) -> None:
            column = ir.primitive("PyLists.column", [rows, sources.as_value(at)], ty)
            held = builder.temporary(column, "column")
            builder.break_if(ir.negated(held))
            body(held)

        endless = ir.native("range", [ir.literal(2**31 - 1)], list_of(INT))
        plain_loops.over_array(builder, endless, INT, None).run(visit)

    return Source(ty, run)


def through(builder: Builder, site: n.CallExpr, ordered: bool, stop: Expr | None) -> Source:
    """map() and filter() over one iterable."""
    is_map = syntax.callee_name(site) == "builtins.map"
    function = site.args[0]
    if isinstance(function, n.LambdaExpr) and any(each.initializer for each in function.arguments):
        function = builder.placeholder(
            builder.temporary(closures.lambda_value(builder, function), "function")
        )
    elif not (syntax.is_none(function) or isinstance(function, n.LambdaExpr)):
        function = closures.evaluate_callee(builder, function)
    inner = builder.iterate(site.args[1], ordered=ordered, stop=stop)

    def callee() -> n.Expression:
        """A lambda is made for each item, since it copies variables that the loop may change."""
        if not isinstance(function, n.LambdaExpr):
            return function
        made = closures.lambda_value(builder, function, transient=True)
        return builder.placeholder(builder.temporary(made, "function"))

    def run(body: Body) -> None:
        def each(item: Item) -> None:
            value = builder.spill(sources.as_value(item), "item")
            applied = (
                builder.placeholder(value)
                if syntax.is_none(function)
                else syntax.call_of(callee(), [builder.placeholder(value)])
            )
            if is_map:
                body(builder.expr(applied))
            else:
                with builder.if_(logic.condition(builder, applied)):
                    body(value.typed(after_type_test(value.ty, builder.type_of(site).item)))

        inner.run(each)

    return Source(builder.type_of(site).item, run)


def generator(builder: Builder, generator: n.GeneratorExpr, ordered: bool, stop: Expr | None) -> Source:
    item = builder.type_of(generator).item

    def run(body: Body) -> None:
        def produce() -> None:
            element = generator.left_expr
            body(builder.expr_as(element, item) if item.kind == "callable" else builder.expr(element))

        clauses(builder, generator, produce, ordered=ordered, stop=stop)

    return Source(item, run)


def clauses(
    builder: Builder,
    comprehension: n.GeneratorExpr | n.DictionaryComprehension,
    innermost: Callable[[], None],
    *,
    ordered: bool = True,
    stop: Expr | None = None,
    depth: int = 0,
) -> None:
    """The `for` and `if` clauses of a comprehension, around `innermost`."""
    if depth == len(comprehension.indices):
        return innermost()
    if any(comprehension.is_async):
        raise Unsupported("`async for` cannot be compiled", "Use a loop that awaits in its body")
    if depth == 0:
        variables.open_comprehension(builder, comprehension.indices)
        has_set = any(builder.type_of(sequence).has("set") for sequence in comprehension.sequences)
        ordered |= has_set and not effects.has_no_effects(builder, comprehension)
    target = comprehension.indices[depth]
    rest = partial(clauses, builder, comprehension, innermost, ordered=ordered, stop=stop, depth=depth + 1)

    def body(item: Item) -> None:
        targets.assign(builder, target, item)
        filtered(builder, comprehension.condlists[depth], rest)

    builder.iterate(comprehension.sequences[depth], target, ordered=ordered, stop=stop).run(body)
    if stop and depth:
        builder.break_if(stop)


def filtered(builder: Builder, tests: list[n.Expression], then: Callable[[], None]) -> None:
    if not tests:
        return then()
    with builder.if_(logic.condition(builder, tests[0])):
        filtered(builder, tests[1:], then)
