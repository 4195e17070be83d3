"""Iteration. range(), enumerate(), zip(), dict views and generator expressions become plain loops."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from mypy import nodes as n

from pythonscript.compiler.emit.code import Code, array, call, derived, listed
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import ANY, INT, STR, Ty, instance_of, is_engine, list_of, tuple_of

from . import (
    derived_loops,
    displays,
    enums,
    expressions,
    flows,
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
        return derived_loops.generator(cx, iterable, ordered, stop)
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
            return derived_loops.enumerated(cx, given, target, stop)
        if name == "builtins.reversed" and cx.type_of(given[0]).kind == "list":
            return _backwards(cx, expressions.value(cx, given[0]))
        if name == "builtins.reversed":
            items = reversed_array(cx, given[0])
            return replace(_plain(cx, items, items.ty.item, target), is_new=True)
        if name == "builtins.zip" and given and not syntax.keywords(iterable):
            return derived_loops.zipped(cx, given, target, stop)
        if name in ("builtins.map", "builtins.filter") and len(given) == 2:
            return derived_loops.through(cx, iterable, ordered, stop)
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
        code = call("PyValues.each", [code], Ty("iterable", (ty.item,)))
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
        held = pinned(cx, items, "items")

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
        bounds[2] = call("PyValues.divisor", [bounds[2]], INT)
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


def target_part(target: n.Expression | None, at: int, size: int) -> n.Expression | None:
    return target.items[at] if isinstance(target, n.TupleExpr) and len(target.items) == size else None


def _of_dict(cx: Context, mapping: Code, part: str, target: n.Expression | None) -> Source:
    ty = mapping.ty.solid
    if part == "keys":
        return of_value(cx, mapping, target)

    def run(body: Body) -> None:
        held = pinned(cx, mapping, "entries")

        def entry(key: Item) -> None:
            value = Code(f"{held.atom}[{whole(key).text}]", ty.value)
            body(value if part == "values" else (key, value))

        _plain(cx, held, ty.item, target_part(target, 0, 2) if part == "items" else None).run(entry)

    if part == "values":
        return Source(
            ty.value, run, derived(f"{mapping.atom}.values()", list_of(ty.value), [mapping]), is_new=True
        )
    pair = tuple_of([ty.item, ty.value])
    return Source(pair, run, call("PyDicts.items", [mapping], list_of(pair)), is_new=True)


def pinned(cx: Context, code: Code, name: str) -> Code:
    """The value, safe from a loop body that assigns to the variable it came from."""
    is_reassigned = any(v.local.mark == code.text and s in cx.reassigned for s, v in cx.variables.items())
    return cx.temporary(code, name) if is_reassigned else cx.hold(code, name)


def array_of(cx: Context, iterable: n.Expression, *, ordered: bool = True, new: bool = False) -> Code:
    """The items as an Array. With `new`, one that nothing else refers to."""
    source = prepare(cx, iterable, ordered=ordered)
    if source.array and (source.is_new or not new):
        return source.array
    if source.array:
        items = source.array
        if source.item.info and any(map(is_engine, source.item.info.mro)):
            # It may be one of the engine's typed Arrays, whose copy would refuse items of other types.
            return call("PyLists.of", [items.plain], items.ty)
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
