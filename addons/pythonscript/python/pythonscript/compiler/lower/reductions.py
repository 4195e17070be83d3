"""Built-ins that consume an iterable."""

import sys
from functools import partial

from mypy import nodes as n
from mypy.literals import literal_hash

from pythonscript.compiler.emit.code import NULL, Code, Prec, array, call, derived, literal, negated
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import ANY, BOOL, FLOAT, INT, NUMBER, Ty, list_of, union
from pythonscript.compiler.refusals import Unsupported

from . import (
    closures,
    derived_loops,
    displays,
    effects,
    expressions,
    flows,
    logic,
    loops,
    operators,
    references,
    sets,
)
from .context import Context

_LAZY = ("builtins.map", "builtins.filter", "builtins.enumerate", "builtins.zip")


def any_or_all(cx: Context, site: n.CallExpr) -> Code:
    is_any = syntax.callee_name(site) == "builtins.any"
    result = cx.temporary(literal(not is_any), "found" if is_any else "holds")
    decided = result if is_any else negated(result)

    def settle(test: Code) -> None:
        with cx.block(f"if {test.text}:"):
            cx.emit(f"{result.text} = {literal(is_any).text}")
            cx.emit("break")

    items = site.args[0]
    if isinstance(items, n.GeneratorExpr):
        derived_loops.clauses(
            cx,
            items,
            lambda: settle(logic.condition(cx, items.left_expr, negate=not is_any)),
            ordered=False,
            stop=decided,
        )
    else:
        source = loops.prepare(cx, items, ordered=False, stop=decided)
        source.run(lambda item: settle(logic.condition(cx, cx.given(loops.whole(item)), negate=not is_any)))
    return result


def next_call(cx: Context, site: n.CallExpr) -> Code:
    items, *default = site.args
    is_loop = isinstance(items, n.GeneratorExpr) or syntax.callee_name(items) in (*_LAZY, "builtins.iter")
    if not is_loop or _order_matters(cx, site):
        iterator, *rest = cx.ordered(expressions.later(cx, *site.args), any_order=True)
        if iterator.ty.kind != "iterator":
            raise Unsupported(f"next() cannot be compiled for a `{iterator.ty}`", "Use iter(...) on a list")
        ty = union([iterator.ty.item, *(code.ty for code in rest)])
        return call(f"{iterator.atom}.next", [array(rest, ANY)] if rest else [], ty, effects=True)
    if isinstance(items, n.CallExpr) and syntax.callee_name(items) == "builtins.iter":
        items = items.args[0]
    found = cx.temporary(literal(False), "found")
    fallback = expressions.value(cx, default[0]) if default else NULL
    result = cx.new_local("first", ANY)
    cx.assign(result, fallback.text)
    types = [fallback.ty] if default else []

    def take(item: loops.Item) -> None:
        types.append(loops.whole(item).ty)
        cx.assign(result, loops.whole(item).text)
        cx.emit(f"{found.text} = true")
        cx.emit("break")

    loops.prepare(cx, items, stop=found).run(take)
    if not default:
        with cx.block(f"if not {found.text}:"):
            cx.emit('Py.fail("StopIteration", "no item is left")')
    return Code(result.mark, union(types), stable=True)


def _order_matters(cx: Context, site: n.CallExpr) -> bool:
    """A generator that becomes a loop starts only after the second argument, where Python's starts before."""
    if len(site.args) < 2 or references.as_constant(cx.unit, site.args[1]):
        return False
    return not all(effects.is_inert(cx, argument) for argument in site.args)


def sum_call(cx: Context, site: n.CallExpr) -> Code:
    wanted = cx.type_of(site)
    items = site.args[0]
    is_whole = wanted.kind == "int" or (wanted == ANY and cx.type_of(items).item.kind in ("int", "bool"))
    if not is_whole and not wanted.has("object", "value", "list", "tuple"):
        values, *start = cx.ordered(
            [partial(loops.array_of, cx, items), *expressions.later(cx, *site.args[1:])]
        )
        first = operators.number(start[0]) if start else literal(0)
        parts = [values.plain, first, literal(sys.version_info >= (3, 12))]
        return call("PyLists.sum", parts, FLOAT if first.ty == FLOAT else NUMBER if wanted != ANY else ANY)
    if not is_whole and len(site.args) < 2:
        raise Unsupported(f"sum() of `{wanted}` values starts from the int 0", "Give it a start value")
    is_generator = isinstance(items, n.GeneratorExpr) and not any(
        cx.type_of(s).has("set") for s in items.sequences
    )
    if is_generator and _order_matters(cx, site):
        items = cx.given(cx.hold(expressions.value(cx, items)))
    source = loops.prepare(cx, items, ordered=not is_whole)
    first = expressions.value(cx, site.args[1]) if len(site.args) > 1 else literal(0)
    total = cx.accumulator(operators.number(first).typed(INT) if is_whole else first, "total")

    def add(item: loops.Item) -> None:
        value = flows.store(cx, operators.number(loops.whole(item)), total.ty if is_whole else ANY)
        cx.emit(assignment_text(total, "+", operators.apply(cx, total, "+", value)))

    source.run(add)
    return total


def assignment_text(target: Code, operator: str, result: Code) -> str:
    """`x += y` where the result is plainly `x + y`."""
    rest = result.text.removeprefix(f"{target.text} {operator} ")
    is_plain = rest != result.text and result.prec > Prec.TERNARY
    return f"{target.text} {operator}= {rest}" if is_plain else f"{target.text} = {result.text}"


def _items(cx: Context, iterable: n.Expression, *, has_key: bool) -> Code:
    """For a function whose result does not depend on the order, unless keys tie. It checks a set for ties."""
    if cx.type_of(iterable).kind == "set":
        return expressions.value(cx, iterable)
    if has_key and isinstance(iterable, n.GeneratorExpr) and _only_filters_a_set(cx, iterable):
        return sets.make(cx, loops.array_of(cx, iterable, ordered=False))
    return loops.array_of(cx, iterable, ordered=has_key).plain


def _only_filters_a_set(cx: Context, generator: n.GeneratorExpr) -> bool:
    is_same = literal_hash(generator.left_expr) == literal_hash(generator.indices[0])
    return is_same and len(generator.sequences) == 1 and cx.type_of(generator.sequences[0]).kind == "set"


def _key(cx: Context, key: n.Expression | None, item: Ty) -> Code:
    return (
        NULL
        if key is None or syntax.is_none(key)
        else closures.callable_value(cx, key, [item], transient=True)
    )


def _with_key(cx: Context, site: n.CallExpr, items: Code, last: str) -> tuple[Code, Code, Code | None]:
    """The items, the key function and the other keyword argument, evaluated as written."""
    keywords = syntax.keywords(site)
    lower = {"key": partial(_key, cx, keywords.get("key"), items.ty.item)}
    if last in keywords:
        lower[last] = partial(expressions.value, cx, keywords[last])
    order = sorted(lower, key=lambda name: [*keywords, name].index(name))
    items, *codes = cx.ordered([lambda: items, *(lower[name] for name in order)], any_order=order[0] != "key")
    found = dict(zip(order, codes, strict=True))
    return items, found["key"], found.get(last)


def sorting(cx: Context, site: n.CallExpr, items: Code, function: str) -> Code:
    items, key, reverse = _with_key(cx, site, items, "reverse")
    options = [key, logic.as_bool(reverse)] if reverse else [] if key is NULL else [key]
    return call(function, [items, *options], list_of(items.ty.item), effects=key is not NULL)


def sorted_call(cx: Context, site: n.CallExpr) -> Code:
    return sorting(cx, site, _items(cx, site.args[0], has_key="key" in site.arg_names), "PyLists.sorted")


def min_or_max(cx: Context, site: n.CallExpr) -> Code:
    is_max = syntax.callee_name(site) == "builtins.max"
    given = [
        n.StarExpr(v) if k == n.ARG_STAR else v
        for k, v in zip(site.arg_kinds, site.args, strict=True)
        if k != n.ARG_NAMED
    ]
    if len(given) == 1 and n.ARG_STAR not in site.arg_kinds:
        items = _items(cx, given[0], has_key="key" in site.arg_names)
    elif n.ARG_STAR in site.arg_kinds or "key" in site.arg_names:
        items = displays.collection(cx, n.ListExpr(given))
    else:
        codes = cx.ordered(expressions.later(cx, *given))
        if all(code.ty in (INT, FLOAT, NUMBER) for code in codes):
            result = codes[0]
            for code in codes[1:]:
                result = _extreme_of_two(cx, result, code, is_max)
            return result
        items = array(codes, list_of(union(code.ty for code in codes)))
    items, key, default = _with_key(cx, site, items, "default")
    options = [key, array([default], ANY)] if default else [] if key is NULL else [key]
    ty = union([items.ty.item, *([default.ty] if default else [])])
    return call("PyLists.extreme", [items, literal(is_max), *options], ty, effects=key is not NULL)


def _extreme_of_two(cx: Context, first: Code, second: Code, is_max: bool) -> Code:
    name = "max" if is_max else "min"
    if first.ty == second.ty == INT:
        return call(f"{name}i", [first, second], INT)
    if first.ty == second.ty == FLOAT:
        # On a tie or a NaN the engine gives its second argument, and Python its first.
        first, second = cx.sequence([([], first), ([], second)], any_order=True)
        return call(f"{name}f", [second, first], FLOAT)
    return call("PyValues.larger" if is_max else "PyValues.smaller", [first, second], NUMBER)


def list_call(cx: Context, site: n.CallExpr) -> Code:
    return loops.array_of(cx, site.args[0], new=True) if site.args else array([], list_of(ANY))


def tuple_call(cx: Context, site: n.CallExpr) -> Code:
    items = list_call(cx, site)
    return call("Py.tuple", [items], Ty("tuple", (items.ty.item,)))


def set_call(cx: Context, site: n.CallExpr) -> Code:
    items = loops.array_of(cx, site.args[0], ordered=False) if site.args else array([], list_of(ANY))
    code = sets.make(cx, items)
    return call("PySets.frozen", [code], code.ty) if syntax.callee_name(site).endswith("frozenset") else code


def entries(cx: Context, source: n.Expression) -> Code:
    """What dict() and update() take: a dict, or else an Array of pairs."""
    if cx.type_of(source).has("dict", "any"):
        return expressions.value(cx, source)
    if flows.is_named_tuple(cx.type_of(source).item):
        raise Unsupported("NamedTuples are used as a dict's pairs", "Write a dict comprehension")
    return loops.array_of(cx, source)


def keyword_entries(cx: Context, site: n.CallExpr) -> Code:
    given = zip(site.arg_kinds, site.arg_names, site.args, strict=True)
    pairs = [(n.StrExpr(name) if name else None, value) for kind, name, value in given if kind.is_named(True)]
    return displays.dictionary(cx, n.DictExpr([*pairs]))


def dict_call(cx: Context, site: n.CallExpr) -> Code:
    given = syntax.positionals(site)
    if not given:
        return keyword_entries(cx, site)
    source = entries(cx, given[0])
    if source.ty.kind == "dict":
        code = derived(f"{source.atom}.duplicate()", source.ty, [source])
    else:
        code = derived(f"PyDicts.update({{}}, {source.text})", Ty("dict", (ANY, ANY)), [source])
    if len(site.args) > 1:
        code = cx.temporary(code, "entries")
        cx.emit(displays.merge(cx, code, keyword_entries(cx, site)).text)
    return code


def truth_call(cx: Context, site: n.CallExpr) -> Code:
    return logic.as_bool(logic.condition(cx, site.args[0])) if site.args else literal(False).typed(BOOL)
