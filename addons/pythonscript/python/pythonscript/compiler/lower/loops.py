"""Iteration. range(), enumerate(), zip(), dict views and generator expressions become plain loops."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from mypy import nodes as n

from pythonscript.compiler.emit.code import Code, array, call, derived, listed, literal
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import ANY, INT, STR, Ty, instance_of, list_of, tuple_of
from pythonscript.compiler.refusals import Unsupported

from . import (
    assignments,
    closures,
    displays,
    effects,
    enums,
    expressions,
    flows,
    logic,
    operators,
    records,
    shortcuts,
    variables,
)
from .context import Context

Item = Code | tuple["Item", ...]
"""One item of a loop. A pair stays two values, so that `for i, x in ...` builds no tuple."""
Body = Callable[[Item], None]


@dataclass
class Source:
    item: Ty
    run: Callable[[Body], None]
    """Emits the loop. `continue` in the body is safe; `break` leaves only the innermost loop."""
    array: Code | None = None
    """The items as one Array, if that takes no loop."""
    is_new: bool = False
    """`array` is not shared with anything."""


def whole(item: Item) -> Code:
    return item if isinstance(item, Code) else displays.as_tuple(list(map(whole, item)))


def prepare(
    cx: Context,
    iterable: n.Expression,
    target: n.Expression | None = None,
    *,
    ordered: bool = True,
    stop: Code | None = None,
) -> Source:
    """Evaluate what is to be iterated over. `ordered` says that the order of the items matters."""
    if isinstance(iterable, n.GeneratorExpr):
        return _generator(cx, iterable, ordered, stop)
    if isinstance(iterable, n.ListComprehension) and not ordered:
        items = array_of(cx, iterable.generator, ordered=False).typed(cx.type_of(iterable))
        return of_value(cx, items, target)
    info = syntax.class_named(iterable)
    if info and info.is_enum:
        return _plain(cx, enums.members(cx, info), instance_of(info), target)
    owner, part = dict_view(cx, iterable)
    if part:
        return _of_dict(cx, expressions.value(cx, owner), part, target)
    if pieces := shortcuts.split_pieces(cx, iterable):
        return replace(_plain(cx, pieces, STR, target), array=call("Array", [pieces], pieces.ty), is_new=True)
    name = syntax.callee_name(iterable)
    if isinstance(iterable, n.CallExpr) and n.ARG_STAR not in iterable.arg_kinds:
        given = iterable.args
        if name in ("builtins.list", "builtins.tuple") and given and not ordered:
            return of_value(cx, array_of(cx, given[0], ordered=False, new=True), target)
        if name == "builtins.range":
            return _range(cx, iterable, target)
        if name == "builtins.enumerate":
            return _enumerate(cx, given, target, stop)
        if name == "builtins.reversed" and cx.type_of(given[0]).kind == "list":
            return _backwards(cx, expressions.value(cx, given[0]))
        if name == "builtins.reversed":
            items = reversed_array(cx, given[0])
            return replace(_plain(cx, items, items.ty.item, target), is_new=True)
        if name == "builtins.zip" and given and not syntax.keywords(iterable):
            return _zip(cx, given, target, stop)
        if name in ("builtins.map", "builtins.filter") and len(given) == 2:
            return _through(cx, iterable, ordered, stop)
    return of_value(cx, expressions.value(cx, iterable), target, ordered=ordered)


def of_value(cx: Context, code: Code, target: n.Expression | None = None, *, ordered: bool = True) -> Source:
    ty = code.ty.solid
    if ty.has("set") and ordered:
        raise flows.set_order()
    if flows.is_named_tuple(ty):
        code = records.as_tuple(cx, code)
    elif ty.kind == "object":
        code = operators.special_method(cx, code, "__iter__")
        return replace(_plain(cx, code, code.ty.item, target), array=None)
    elif ty.kind == "class" and ty.info and ty.info.is_enum:
        return _plain(cx, enums.members(cx, ty.info), instance_of(ty.info), target)
    elif ty.has("any", "iterable", "view", "object"):
        code = call("Py.each", [code], Ty("iterable", (ty.item,)))
    source = _plain(cx, code, code.ty.solid.item, target)
    if ty.kind in ("dict", "set"):
        return replace(source, array=derived(f"{code.atom}.keys()", list_of(ty.item), [code]), is_new=True)
    if all(option.kind in ("list", "tuple", "range") for option in code.ty.solid.options):
        return source
    return replace(
        source,
        array=None if ty.kind == "iterator" else call("PyLists.of", [code], list_of(ty.item)),
        is_new=True,
    )


def _plain(
    cx: Context, items: Code, item: Ty, target: n.Expression | None, *, natural: bool = False
) -> Source:
    def run(body: Body) -> None:
        name = target if isinstance(target, n.NameExpr) and target.kind == n.LDEF else None
        variable = variables.find(cx, name.node) if name and name.node else None
        is_direct = (
            variable is not None and not variable.boxed and variable.owner is cx and item.kind != "any"
        )
        local = variable.local if variable and is_direct else cx.new_local("item", item)
        with cx.block(items.plain.text, iterates=local):
            body(Code(local.mark, item, stable=True, natural=natural))

    return Source(item, run, items.typed(list_of(item)))


def _backwards(cx: Context, items: Code) -> Source:
    """reversed() of a list sees what the loop does to the list."""

    def run(body: Body) -> None:
        held = _pinned(cx, items, "items")

        def visit(index: Item) -> None:
            with cx.block(f"if {whole(index).text} >= {held.atom}.size():"):
                cx.emit("break")
            body(Code(f"{held.atom}[{whole(index).text}]", items.ty.item))

        _plain(cx, Code(f"range({held.atom}.size() - 1, -1, -1)", list_of(INT)), INT, None).run(visit)

    return Source(items.ty.item, run, call("PyLists.reversed", [items], items.ty), is_new=True)


def _range(cx: Context, site: n.CallExpr, target: n.Expression | None) -> Source:
    bounds = [
        flows.store(cx, operators.number(code), INT) for code in cx.ordered(expressions.later(cx, *site.args))
    ]
    if len(bounds) == 3 and not bounds[2].value:
        bounds[2] = call("Py.divisor", [bounds[2]], INT)
    # Counting by ones from a small number, no loop lives to see 2**53.
    start = bounds[0].value if len(bounds) == 2 else 0 if len(bounds) == 1 else None
    natural = isinstance(start, int) and 0 <= start < 2**32
    items = derived(f"range({listed(bounds)})", list_of(INT), bounds)
    source = _plain(cx, items, INT, target, natural=natural)
    return replace(source, is_new=True)


def dict_view(cx: Context, expression: n.Expression) -> tuple[n.Expression, str]:
    """The dict and the method, given `d.keys()`, `d.values()` or `d.items()`."""
    callee = expression.callee if isinstance(expression, n.CallExpr) else None
    if not isinstance(callee, n.MemberExpr) or callee.name not in ("keys", "values", "items"):
        return expression, ""
    is_dict = all(option.kind == "dict" for option in cx.type_of(callee.expr).solid.options)
    return (callee.expr, callee.name) if is_dict else (expression, "")


def _part(target: n.Expression | None, at: int, size: int) -> n.Expression | None:
    return target.items[at] if isinstance(target, n.TupleExpr) and len(target.items) == size else None


def _of_dict(cx: Context, mapping: Code, part: str, target: n.Expression | None) -> Source:
    ty = mapping.ty.solid
    if part == "keys":
        return of_value(cx, mapping, target)

    def run(body: Body) -> None:
        held = _pinned(cx, mapping, "entries")

        def entry(key: Item) -> None:
            value = Code(f"{held.atom}[{whole(key).text}]", ty.value)
            body(value if part == "values" else (key, value))

        _plain(cx, held, ty.item, _part(target, 0, 2) if part == "items" else None).run(entry)

    if part == "values":
        return Source(
            ty.value, run, derived(f"{mapping.atom}.values()", list_of(ty.value), [mapping]), is_new=True
        )
    pair = tuple_of([ty.item, ty.value])
    return Source(pair, run, call("PyDicts.items", [mapping], list_of(pair)), is_new=True)


def _pinned(cx: Context, code: Code, name: str) -> Code:
    """The value, safe from a loop body that assigns to the variable it came from."""
    is_reassigned = any(v.local.mark == code.text and s in cx.reassigned for s, v in cx.variables.items())
    return cx.temporary(code, name) if is_reassigned else cx.hold(code, name)


def _enumerate(
    cx: Context, given: list[n.Expression], target: n.Expression | None, stop: Code | None
) -> Source:
    items = given[0] if len(given) == 1 or isinstance(given[1], n.IntExpr) else _evaluated(cx, given[0])
    inner = prepare(cx, items, _part(target, 1, 2), stop=stop)
    start = expressions.value(cx, given[1]) if len(given) > 1 else literal(0)

    def run(body: Body) -> None:
        index = cx.temporary(
            operators.apply(cx, start, "-", literal(1))
            if start.value is None
            else literal(int(start.value) - 1),
            "index",
        )

        def counted(item: Item) -> None:
            cx.emit(f"{index.text} += 1")
            body((replace(index, natural=start.natural), item))

        inner.run(counted)

    return Source(tuple_of([INT, inner.item]), run)


def _evaluated(cx: Context, iterable: n.Expression) -> n.Expression:
    """The iterable as a value, evaluated now."""
    if syntax.class_named(iterable) or syntax.callee_name(iterable) in (
        "builtins.range",
        "builtins.reversed",
    ):
        return cx.given(cx.temporary(array_of(cx, iterable), "items"))
    return cx.given(_pinned(cx, expressions.value(cx, iterable), "items"))


def _zip(cx: Context, given: list[n.Expression], target: n.Expression | None, stop: Code | None) -> Source:
    first, *rest = (_evaluated(cx, iterable) for iterable in given)
    lead = prepare(cx, first, stop=stop)
    others = [expressions.value(cx, iterable) for iterable in rest]
    if any(other.ty.has("set") for other in others):
        raise flows.set_order()
    types = [of_value(cx, other).item if other.ty.kind == "object" else other.ty.item for other in others]
    indexed = [other.ty.kind in ("list", "tuple", "range", "str", "bytes", "sequence") for other in others]

    def run(body: Body) -> None:
        pulls = [
            other if is_indexed else cx.temporary(call("PyIterator.of", [other], Ty("iterator")), "items")
            for other, is_indexed in zip(others, indexed, strict=True)
        ]
        index = cx.temporary(literal(-1), "index").text if any(indexed) else ""

        def paired(item: Item) -> None:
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

    return Source(tuple_of([lead.item, *types]), run)


def _through(cx: Context, site: n.CallExpr, ordered: bool, stop: Code | None) -> Source:
    """map() and filter() over one iterable."""
    is_map = syntax.callee_name(site) == "builtins.map"
    function = site.args[0]
    if isinstance(function, n.LambdaExpr):
        function = cx.given(cx.temporary(closures.lambda_value(cx, function, transient=True), "function"))
    elif not syntax.is_none(function):
        function = closures.settled(cx, function)
    inner = prepare(cx, site.args[1], ordered=ordered, stop=stop)

    def run(body: Body) -> None:
        def each(item: Item) -> None:
            value = cx.hold(whole(item), "item")
            applied = (
                cx.given(value) if syntax.is_none(function) else syntax.call_of(function, [cx.given(value)])
            )
            if is_map:
                body(expressions.value(cx, applied))
            else:
                with cx.block(f"if {logic.condition(cx, applied).text}:"):
                    body(value.typed(flows.tested(value.ty, cx.type_of(site).item)))

        inner.run(each)

    return Source(cx.type_of(site).item, run)


def _generator(cx: Context, generator: n.GeneratorExpr, ordered: bool, stop: Code | None) -> Source:
    item = cx.type_of(generator).item

    def run(body: Body) -> None:
        def produce() -> None:
            element = generator.left_expr
            body(
                flows.value_for(cx, element, item)
                if item.kind == "callable"
                else expressions.value(cx, element)
            )

        clauses(cx, generator, produce, ordered=ordered, stop=stop)

    return Source(item, run)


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

    def body(item: Item) -> None:
        assignments.assign(cx, target, item)
        filtered(cx, comprehension.condlists[depth], rest)

    prepare(cx, comprehension.sequences[depth], target, ordered=ordered, stop=stop).run(body)
    if stop and depth:
        with cx.block(f"if {stop.text}:"):
            cx.emit("break")


def filtered(cx: Context, tests: list[n.Expression], then: Callable[[], None]) -> None:
    if not tests:
        return then()
    with cx.block(f"if {logic.condition(cx, tests[0]).text}:"):
        filtered(cx, tests[1:], then)


def array_of(cx: Context, iterable: n.Expression, *, ordered: bool = True, new: bool = False) -> Code:
    """The items as an Array. With `new`, one that nothing else refers to."""
    source = prepare(cx, iterable, ordered=ordered)
    if source.array and (source.is_new or not new):
        return source.array
    if source.array:
        items = source.array
        return items.plain if items.untagged else derived(f"{items.atom}.duplicate()", items.ty, [items])
    result = cx.temporary(array([], list_of(source.item)), "items")
    source.run(lambda item: cx.emit(f"{result.text}.append({whole(item).text})"))
    return result


def reversed_array(cx: Context, iterable: n.Expression) -> Code:
    ty = cx.type_of(iterable)
    if ty.kind == "object" and ty.info and not flows.is_named_tuple(ty):
        return _reversed_object(cx, cx.hold(expressions.value(cx, iterable)), ty.info)
    items = array_of(cx, iterable)
    return call("PyLists.reversed", [items.plain], items.ty)


def _reversed_object(cx: Context, owner: Code, info: n.TypeInfo) -> Code:
    if cx.program.defines(info, "__reversed__"):
        return array_of(cx, cx.given(operators.special_method(cx, owner, "__reversed__")), new=True)
    size = operators.special_method(cx, owner, "__len__")
    items, types = cx.temporary(array([], list_of(ANY)), "items"), []

    def take(index: Item) -> None:
        item = operators.special_method(cx, owner, "__getitem__", whole(index))
        types.append(item.ty)
        cx.emit(f"{items.text}.append({item.text})")

    _plain(cx, Code(f"range({size.atom} - 1, -1, -1)", list_of(INT)), INT, None).run(take)
    return items.typed(list_of(types[0]))
