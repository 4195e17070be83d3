"""Built-ins that consume an iterable."""

import sys
from functools import partial

from mypy import nodes as n
from mypy.literals import literal_hash

from pythonscript.compiler import ir
from pythonscript.compiler.build import constants, iteration, sources
from pythonscript.compiler.build.analysis import effects, equality
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.builtins import library_functions
from pythonscript.compiler.build.expressions import operators
from pythonscript.compiler.build.loops import derived_loops
from pythonscript.compiler.build.sources import Item
from pythonscript.compiler.build.values import (
    closures,
    coercion,
    displays,
    keys,
    logic,
    mappings,
    sets,
    special_methods,
)
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import layout, syntax
from pythonscript.compiler.model.mappings import is_mapping
from pythonscript.compiler.model.stdlib import is_deque
from pythonscript.compiler.model.types import (
    ANY,
    BOOL,
    FLOAT,
    INT,
    NUMBER,
    STR,
    Ty,
    is_named_tuple,
    list_of,
    union,
)
from pythonscript.compiler.refusals import Unsupported

_LAZY = ("builtins.map", "builtins.filter", "builtins.enumerate", "builtins.zip")


def any_or_all(builder: Builder, site: n.CallExpr) -> Expr:
    is_any = syntax.callee_name(site) == "builtins.any"
    result = builder.temporary(ir.literal(not is_any), "found" if is_any else "holds")
    decided = result if is_any else ir.negated(result)

    def settle(test: Expr) -> None:
        with builder.if_(test):
            builder.assign(result, ir.literal(is_any))
            builder.add(ir.Break())

    items = site.args[0]
    if isinstance(items, n.GeneratorExpr):
        derived_loops.clauses(
            builder,
            items,
            lambda: settle(logic.condition(builder, items.left_expr, negate=not is_any)),
            ordered=False,
            stop=decided,
        )
    else:
        source = builder.iterate(items, ordered=False, stop=decided)
        source.run(
            lambda item: settle(
                logic.condition(builder, builder.placeholder(sources.as_value(item)), negate=not is_any)
            )
        )
    return result


def next_call(builder: Builder, site: n.CallExpr) -> Expr:
    items, *default = site.args
    if not default:
        builder.facts.tell("StopIteration is raised")
    is_loop = isinstance(items, n.GeneratorExpr) or syntax.callee_name(items) in (*_LAZY, "builtins.iter")
    if not is_loop or _order_matters(builder, site):
        iterator, *rest = builder.ordered(builder.thunks(*site.args), any_order=True)
        if iterator.ty.without_none.kind == "object" and not rest:
            return special_methods.call_special(builder, iterator, "__next__")
        iterator = _resumable(builder, iterator)
        ty = union([iterator.ty.item, *(expr.ty for expr in rest)])
        return ir.method(iterator, "next", [ir.array(rest, ANY)] if rest else [], ty, effects=True)
    if isinstance(items, n.CallExpr) and syntax.callee_name(items) == "builtins.iter":
        items = items.args[0]
    found = builder.temporary(ir.literal(False), "found")
    fallback = builder.expr(default[0]) if default else ir.NULL
    result = builder.new_local("first", ANY)
    builder.assign(result, fallback)
    types = [fallback.ty] if default else []

    def take(item: Item) -> None:
        types.append(sources.as_value(item).ty)
        builder.assign(result, sources.as_value(item))
        builder.assign(found, ir.literal(True))
        builder.add(ir.Break())

    builder.iterate(items, stop=found).run(take)
    if not default:
        with builder.if_(ir.negated(found)):
            builder.evaluate(ir.void(ir.primitive("Py.fail", [ir.literal("StopIteration"), ir.NULL])))
    return ir.ref(result, union(types))


def _resumable(builder: Builder, iterator: Expr) -> Expr:
    """As an object of the support library's, whatever class of the program's it may have."""
    ty = iterator.ty.without_none
    if ty.kind == "iterator" and not builder.program.definers_of("__next__"):
        return iterator.typed(ty)
    item = layout.declared_type(ty.info, "__next__") if ty.kind == "object" and ty.info else ty.item
    return ir.primitive("PyIterator.resumed", [iterator], Ty("iterator", (item,)), iterator.effects)


def _order_matters(builder: Builder, site: n.CallExpr) -> bool:
    """A generator that becomes a loop starts only after the second argument, where Python's starts before."""
    if len(site.args) < 2 or constants.as_constant(builder, site.args[1]):
        return False
    return not all(effects.has_no_effects(builder, argument) for argument in site.args)


def sum_call(builder: Builder, site: n.CallExpr) -> Expr:
    wanted = builder.type_of(site)
    items = site.args[0]
    is_whole = wanted.kind == "int" or (wanted == ANY and builder.type_of(items).item.kind in ("int", "bool"))
    is_compensated = sys.version_info >= (3, 12)
    if (
        wanted == NUMBER
        and len(site.args) == 1
        and _item_type(builder.type_of(items)) == NUMBER
        and not is_compensated
    ):
        return _sum_of_floats(builder, items)
    if not is_whole and not wanted.has("object", "value", "list", "tuple"):
        values, *start = builder.ordered(
            [partial(iteration.array_of, builder, items), *builder.thunks(*site.args[1:])]
        )
        first = coercion.number(start[0]) if start else ir.literal(0)
        parts = [values.plain, first, ir.literal(is_compensated)]
        if not (values.ty.item.is_number and first.ty.is_number) and wanted.has("any"):
            special_methods.note_operands(builder, "__add__", ir.NULL.typed(ANY))
            special_methods.note_operands(builder, "__radd__", ir.NULL.typed(ANY))
            return ir.primitive("PyAny.sum", parts, ANY, effects=bool(builder.program.definers["__add__"]))
        return ir.primitive(
            "PyLists.sum", parts, FLOAT if first.ty == FLOAT else NUMBER if wanted != ANY else ANY
        )
    if not is_whole and len(site.args) < 2:
        raise Unsupported(f"sum() of `{wanted}` values starts from the int 0", "Give it a start value")
    is_generator = isinstance(items, n.GeneratorExpr) and not any(
        builder.type_of(s).has("set") for s in items.sequences
    )
    if is_generator and _order_matters(builder, site):
        items = builder.placeholder(builder.spill(builder.expr(items)))
    source = builder.iterate(items, ordered=not is_whole)
    first = builder.expr(site.args[1]) if len(site.args) > 1 else ir.literal(0)
    total = builder.accumulator(coercion.number(first).typed(INT) if is_whole else first, "total")

    def add(item: Item) -> None:
        if is_whole and sources.as_value(item).ty == BOOL:
            with builder.if_(sources.as_value(item)):
                return builder.update(total, operators.apply(builder, total, "+", ir.literal(1)))
        value = coercion.coerce(
            builder, coercion.number(sources.as_value(item)), total.ty if is_whole else ANY
        )
        builder.update(total, operators.apply(builder, total, "+", value))

    source.run(add)
    return total


def _item_type(items: Ty) -> Ty:
    return items.args[0] if is_deque(items) and items.args else items.item


def _sum_of_floats(builder: Builder, items: n.Expression) -> Expr:
    source = builder.iterate(items)
    total = builder.accumulator(ir.literal(0).typed(NUMBER), "total")
    source.run(
        lambda item: builder.update(
            total, ir.binary(total, "+", coercion.number(sources.as_value(item)), NUMBER)
        )
    )
    return total


def _items(builder: Builder, iterable: n.Expression, *, has_key: bool) -> Expr:
    """For a function whose result does not depend on the order, unless keys tie. It checks a set for ties."""
    if builder.type_of(iterable).kind == "set":
        return builder.expr(iterable)
    if has_key and isinstance(iterable, n.GeneratorExpr) and _only_filters_a_set(builder, iterable):
        return sets.make(builder, iteration.array_of(builder, iterable, ordered=False))
    return iteration.array_of(builder, iterable, ordered=has_key).plain


def _only_filters_a_set(builder: Builder, generator: n.GeneratorExpr) -> bool:
    is_same = literal_hash(generator.left_expr) == literal_hash(generator.indices[0])
    return is_same and len(generator.sequences) == 1 and builder.type_of(generator.sequences[0]).kind == "set"


def _key(builder: Builder, key: n.Expression | None, item: Ty) -> Expr:
    if key is None or syntax.is_none(key):
        return ir.NULL
    return library_functions.typed_getter(builder, key, item) or closures.callable_value(
        builder, key, [item], transient=True
    )


def _with_key(builder: Builder, site: n.CallExpr, items: Expr, last: str) -> tuple[Expr, Expr, Expr | None]:
    """The items, the key function and the other keyword argument, evaluated as written."""
    keywords = syntax.keywords(site)
    build = {"key": partial(_key, builder, keywords.get("key"), items.ty.item)}
    if last in keywords:
        build[last] = partial(builder.expr, keywords[last])
    order = sorted(build, key=lambda name: [*keywords, name].index(name))
    items, *exprs = builder.ordered(
        [lambda: items, *(build[name] for name in order)], any_order=order[0] != "key"
    )
    found = dict(zip(order, exprs, strict=True))
    return items, found["key"], found.get(last)


def sorting(builder: Builder, site: n.CallExpr, items: Expr, function: str) -> Expr:
    items, key, reverse = _with_key(builder, site, items, "reverse")
    if key is ir.NULL and equality.is_totally_ordered(builder, items.ty.item):
        given = [items, logic.as_bool(reverse)] if reverse else [items]
        return ir.primitive(f"{function}_natively", given, list_of(items.ty.item))
    options = [key, logic.as_bool(reverse)] if reverse else [] if key is ir.NULL else [key]
    return ir.primitive(function, [items, *options], list_of(items.ty.item), effects=key is not ir.NULL)


def sorted_call(builder: Builder, site: n.CallExpr) -> Expr:
    return sorting(
        builder, site, _items(builder, site.args[0], has_key="key" in site.arg_names), "PyLists.sorted"
    )


def min_or_max(builder: Builder, site: n.CallExpr) -> Expr:
    is_max = syntax.callee_name(site) == "builtins.max"
    given = [
        n.StarExpr(v) if k == n.ARG_STAR else v
        for k, v in zip(site.arg_kinds, site.args, strict=True)
        if k != n.ARG_NAMED
    ]
    if len(given) == 1 and n.ARG_STAR not in site.arg_kinds:
        items = _items(builder, given[0], has_key="key" in site.arg_names)
    elif n.ARG_STAR in site.arg_kinds or "key" in site.arg_names:
        items = displays.collection(builder, n.ListExpr(given))
    else:
        exprs = builder.ordered(builder.thunks(*given))
        if all(expr.ty in (INT, FLOAT, NUMBER) for expr in exprs):
            result = exprs[0]
            for expr in exprs[1:]:
                result = _extreme_of_two(builder, result, expr, is_max)
            return result
        items = ir.array(exprs, list_of(union(expr.ty for expr in exprs)))
    items, key, default = _with_key(builder, site, items, "default")
    options = [key, ir.array([default], ANY)] if default else [] if key is ir.NULL else [key]
    ty = union([items.ty.item, *([default.ty] if default else [])])
    if not options and ty.kind == "tuple" and equality.is_totally_ordered(builder, ty):
        return ir.primitive("PyLists.extreme_natively", [items, ir.literal(is_max)], ty)
    return ir.primitive(
        "PyLists.extreme", [items, ir.literal(is_max), *options], ty, effects=key is not ir.NULL
    )


def _extreme_of_two(builder: Builder, first: Expr, second: Expr, is_max: bool) -> Expr:
    name = "max" if is_max else "min"
    if first.ty == second.ty == INT:
        return ir.native(f"{name}i", [first, second], INT)
    if first.ty == second.ty == FLOAT:
        # On a tie or a NaN the engine gives its second argument, and Python its first.
        first, second = builder.sequence([([], first), ([], second)], any_order=True)
        return ir.native(f"{name}f", [second, first], FLOAT)
    return ir.primitive("PyValues.larger" if is_max else "PyValues.smaller", [first, second], NUMBER)


def list_call(builder: Builder, site: n.CallExpr) -> Expr:
    return iteration.array_of(builder, site.args[0], new=True) if site.args else ir.array([], list_of(ANY))


def tuple_call(builder: Builder, site: n.CallExpr) -> Expr:
    items = list_call(builder, site)
    return ir.primitive("Py.tuple", [items], Ty("tuple", (items.ty.item,)))


def set_call(builder: Builder, site: n.CallExpr) -> Expr:
    items = (
        iteration.array_of(builder, site.args[0], ordered=False) if site.args else ir.array([], list_of(ANY))
    )
    expr = sets.make(builder, items)
    return (
        ir.primitive("PySets.frozen", [expr], expr.ty)
        if syntax.callee_name(site).endswith("frozenset")
        else expr
    )


def entries(builder: Builder, source: n.Expression) -> Expr:
    """What dict() and update() take: a dict, or else an Array of pairs."""
    if builder.type_of(source).has("dict", "any") or is_mapping(builder.type_of(source)):
        return mappings.plain(builder, builder.expr(source))
    if is_named_tuple(builder.type_of(source).item):
        raise Unsupported("NamedTuples are used as a dict's pairs", "Write a dict comprehension")
    return iteration.array_of(builder, source)


def keyword_entries(builder: Builder, site: n.CallExpr) -> Expr:
    given = zip(site.arg_kinds, site.arg_names, site.args, strict=True)
    pairs = [(n.StrExpr(name) if name else None, value) for kind, name, value in given if kind.is_named(True)]
    return displays.dictionary(builder, n.DictExpr([*pairs]))


def _makes_pairs(builder: Builder, items: n.Expression) -> bool:
    is_loop = syntax.callee_name(items) in ("builtins.zip", "builtins.enumerate")
    is_loop = is_loop and isinstance(items, n.CallExpr) and set(items.arg_kinds) == {n.ARG_POS}
    item = builder.type_of(items).item
    return (
        is_loop and item.kind == "tuple" and item.fixed and len(item.args) == 2 and item.args[0] in (INT, STR)
    )


def _dict_of_pairs(builder: Builder, pairs: n.Expression) -> Expr:
    source = builder.iterate(pairs)
    made = builder.temporary(ir.dictionary([], Ty("dict", (source.item.args[0], ANY))), "entries")

    def put(item: Item) -> None:
        pair = item if isinstance(item, tuple) else (ir.index(item, 0), ir.index(item, 1))
        key, value = (builder.spill(sources.as_value(part)) for part in pair)
        builder.assign(ir.index(made, keys.key_in(builder, made, key)[1]), value)

    source.run(put)
    return made.typed(Ty("dict", (ANY, ANY)))


def dict_call(builder: Builder, site: n.CallExpr) -> Expr:
    given = syntax.positionals(site)
    if not given:
        return keyword_entries(builder, site)
    if len(site.args) == 1 and _makes_pairs(builder, given[0]):
        return _dict_of_pairs(builder, given[0])
    source = entries(builder, given[0])
    if source.ty.kind == "dict":
        expr = ir.method(source, "duplicate", [], source.ty)
    else:
        expr = ir.primitive("PyDicts.update", [ir.dictionary([]), source], Ty("dict", (ANY, ANY)))
    if len(site.args) > 1:
        expr = builder.temporary(expr, "entries")
        builder.evaluate(displays.merge(builder, expr, keyword_entries(builder, site)))
    return expr


def truth_call(builder: Builder, site: n.CallExpr) -> Expr:
    return (
        logic.as_bool(logic.condition(builder, site.args[0])) if site.args else ir.literal(False).typed(BOOL)
    )
