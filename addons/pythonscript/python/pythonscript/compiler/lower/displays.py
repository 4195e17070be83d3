"""List, tuple, set and dict displays, and comprehensions."""

from dataclasses import replace
from functools import partial

from mypy import nodes as n

from pythonscript.compiler.emit.code import Code, array, call, derived
from pythonscript.compiler.model.types import ANY, Ty, list_of, tuple_of, union
from pythonscript.compiler.refusals import Unsupported

from . import derived_loops, expressions, flows, keys, loops, sets
from .context import Context


def as_tuple(items: list[Code], *, in_constant: bool = False) -> Code:
    plain = array(items, tuple_of(item.ty for item in items))
    if in_constant and all(item.constant for item in items):
        return replace(plain, constant=True, stable=True)
    return replace(call("Py.tuple", [plain], plain.ty), untagged=plain.text)


def collection(cx: Context, display: n.ListExpr | n.TupleExpr | n.SetExpr, ty: Ty | None = None) -> Code:
    ty = ty or cx.type_of(display)
    is_set = isinstance(display, n.SetExpr)
    if any(isinstance(item, n.StarExpr) for item in display.items):
        items = _with_stars(cx, display.items, ty.item, ordered=not is_set)
        if isinstance(display, n.TupleExpr):
            return call("Py.tuple", [items], Ty("tuple", items.ty.args))
    else:
        wanted = ty.args if ty.fixed else [ty.item] * len(display.items)
        codes = cx.ordered(
            [partial(flows.value_for, cx, *pair) for pair in zip(display.items, wanted, strict=False)]
        )
        if isinstance(display, n.TupleExpr):
            return as_tuple(codes, in_constant=cx.in_constant)
        items = array(codes, list_of(union(code.ty for code in codes)))
    return sets.make(cx, items) if is_set else items


def _leaves(expression: n.Expression | None) -> list[n.Expression | None]:
    if isinstance(expression, n.DictExpr):
        return [leaf for pair in expression.items for part in pair for leaf in _leaves(part)]
    if isinstance(expression, n.ListExpr | n.TupleExpr):
        return [leaf for item in expression.items for leaf in _leaves(item)]
    return [expression]


def as_written(cx: Context, expression: n.Expression) -> Code:
    """A value that is typed by its own items. To mypy, `{"lives": 3, "muted": True}` holds only ints."""
    leaves = _leaves(expression)
    is_plain = all(leaf is not None and not isinstance(leaf, n.StarExpr) for leaf in leaves)
    if not is_plain or not any(leaf and cx.type_of(leaf).has("bool") for leaf in leaves) or cx.in_constant:
        return expressions.value(cx, expression)
    if isinstance(expression, n.DictExpr):
        codes = cx.ordered(
            [partial(as_written, cx, part) for pair in expression.items for part in pair if part]
        )
        return from_pairs(cx, list(zip(codes[::2], codes[1::2], strict=True)))
    if isinstance(expression, n.ListExpr | n.TupleExpr):
        codes = cx.ordered([partial(as_written, cx, item) for item in expression.items])
        is_list = isinstance(expression, n.ListExpr)
        return array(codes, list_of(union(code.ty for code in codes))) if is_list else as_tuple(codes)
    return expressions.value(cx, expression)


def _with_stars(cx: Context, items: list[n.Expression], wanted: Ty, *, ordered: bool) -> Code:
    result = cx.temporary(array([], list_of(wanted)), "items")
    for item in items:
        if isinstance(item, n.StarExpr):
            extend(cx, result, item.expr, ordered=ordered)
        else:
            cx.emit(f"{result.text}.append({flows.value_for(cx, item, wanted).text})")
    return result


def extend(cx: Context, target: Code, items: n.Expression, *, ordered: bool = True) -> None:
    """Append the items of any iterable. `target` must be cheap to mention."""
    source = loops.prepare(cx, items, ordered=ordered)
    if source.array:
        flows.store(cx, source.array.typed(list_of(source.item)), list_of(target.ty.item))
        cx.emit(f"{target.atom}.append_array({source.array.plain.text})")
    else:
        source.run(
            lambda item: cx.emit(
                f"{target.atom}.append({flows.store(cx, loops.whole(item), target.ty.item).text})"
            )
        )


def dictionary(cx: Context, display: n.DictExpr, ty: Ty | None = None) -> Code:
    ty = ty or cx.type_of(display)
    ty = ty if ty.kind == "dict" else Ty("dict", (ANY, ANY))
    if any(key is None for key, _ in display.items):
        result = cx.temporary(Code("{}", ty), "merged")
        for key, value in display.items:
            part = expressions.value(cx, value if key is None else n.DictExpr([(key, value)]))
            cx.emit(merge(cx, result, part).text)
        return result
    parts = [
        (part, wanted) for pair in display.items for part, wanted in zip(pair, ty.args, strict=True) if part
    ]
    codes = cx.ordered([partial(flows.value_for, cx, *part) for part in parts])
    return from_pairs(cx, list(zip(codes[::2], codes[1::2], strict=True)))


def from_pairs(cx: Context, pairs: list[tuple[Code, Code]]) -> Code:
    codes = [code for pair in pairs for code in pair]
    key_type = union(key.ty for key, _ in pairs)
    ty = Ty("dict", (key_type, union(value.ty for _, value in pairs)))
    # GDScript does not parse a literal that has the same constant key twice.
    constants = [key.text if key.value is None else key.value for key, _ in pairs if key.constant]
    if not pairs or (keys.is_exact(cx, key_type, key_type) and len(set(constants)) == len(constants)):
        return derived(
            "{"
            + ", ".join(f"{key.atom if key.prec < 2 else key.text}: {value.text}" for key, value in pairs)
            + "}",
            ty,
            codes,
        )
    rows = array([array(list(pair), ANY) for pair in pairs], ANY)
    return derived(f"PyDicts.update({{}}, {rows.text})", ty, codes)


def merge(cx: Context, target: Code, source: Code) -> Code:
    """`target.update(source)`, where `source` is a dict or an Array of pairs."""
    if source.ty.kind == "dict" and keys.is_exact(cx, target.ty.item, source.ty.item):
        return expressions.statement(f"{target.atom}.merge({source.text}, true)")
    return expressions.statement(f"PyDicts.update({target.text}, {source.text})")


def comprehension(
    cx: Context, display: n.ListComprehension | n.SetComprehension | n.DictionaryComprehension
) -> Code:
    ty = cx.type_of(display)
    if isinstance(display, n.ListComprehension):
        result = cx.temporary(array([], ty if ty.kind == "list" else list_of(ANY)), "items")
        extend(cx, result, display.generator)
        return result
    if isinstance(display, n.SetComprehension):
        return sets.make(cx, loops.array_of(cx, display.generator, ordered=False).typed(list_of(ty.item)))
    result = cx.temporary(Code("{}", ty if ty.kind == "dict" else Ty("dict", (ANY, ANY))), "entries")

    def put() -> None:
        if display.key is None:
            raise Unsupported("`**` in a comprehension cannot be compiled", "Use update() in a loop")
        parts = [
            partial(flows.value_for, cx, display.key, ty.item),
            partial(flows.value_for, cx, display.value, ty.value),
        ]
        key, value = cx.ordered(parts, any_order=True)
        cx.emit(f"{result.text}[{keys.key_in(cx, result, key)[1].text}] = {value.text}")

    derived_loops.clauses(cx, display, put)
    return result
