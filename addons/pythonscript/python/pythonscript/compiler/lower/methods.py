"""Methods of Python's own types."""

from functools import partial

from mypy import nodes as n

from pythonscript.compiler.emit.code import Code, array, call, derived, literal
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import ANY, BOOL, BYTES, INT, STR, Ty, tuple_of
from pythonscript.compiler.refusals import Unsupported

from . import (
    comparisons,
    displays,
    expressions,
    flows,
    keys,
    loops,
    records,
    reductions,
    rules,
    sets,
    shortcuts,
    strings,
    subscripts,
    tables,
)
from .context import Context

_TABLES = {
    "str": tables.STR,
    "bytes": tables.BYTES,
    "list": tables.LIST,
    "tuple": tables.SEQUENCE,
    "range": tables.SEQUENCE,
    "sequence": tables.SEQUENCE,
    "dict": tables.DICT,
    "set": tables.SET,
    "int": tables.INT,
    "float": tables.FLOAT,
    "random": tables.RANDOM,
}
_ON_EXACT_ITEMS = {
    "count": tables.Rule("value", "{self}.count({value})", "size"),
    "index": tables.Rule("value", "PyLists.place({self}, {value})", "int"),
    "remove": tables.Rule("value", "PyLists.erase({self}, {value})", "none"),
}
_BUILTIN_METHODS = {name for cls in (str, bytes, list, dict, set, int, float) for name in dir(cls)}


def is_builtin_method(name: str) -> bool:
    return name in _BUILTIN_METHODS


def lower_unevaluated(cx: Context, site: n.CallExpr, owner: n.Expression, name: str) -> Code | None:
    """The forms that f-strings take, which are recognised by their syntax."""
    if (
        name == "join"
        and isinstance(owner, n.StrExpr)
        and not owner.value
        and isinstance(site.args[0], n.ListExpr)
    ) and not any(isinstance(item, n.StarExpr) for item in site.args[0].items):
        return strings.join_display(cx, site.args[0].items)
    return (
        strings.format_call(cx, owner.value, site)
        if name == "format" and isinstance(owner, n.StrExpr)
        else None
    )


def lower(cx: Context, site: n.CallExpr, receiver: Code, name: str) -> Code:
    if flows.is_named_tuple(receiver.ty) and name in tables.SEQUENCE:
        receiver = records.as_tuple(cx, receiver)
    if receiver.ty.kind == "view" and name == "isdisjoint":
        receiver = sets.as_set(cx, receiver)
    kinds = {option.kind for option in receiver.ty.solid.options}
    kind = (
        "sequence"
        if len(kinds) > 1 and kinds <= {"list", "tuple"}
        else kinds.pop()
        if len(kinds) == 1
        else ""
    )
    special = {"str": _of_str, "bytes": _of_bytes, "list": _of_list, "dict": _of_dict, "set": _of_set}.get(
        kind
    )
    if special and (code := special(cx, site, receiver, name)):
        return code
    rule = _TABLES.get(kind, {}).get(name)
    if rule is None:
        raise Unsupported(
            f"the method `{name}` of a `{receiver.ty}` cannot be compiled", "Write out what it does"
        )
    if kind == "random" and name == "seed":
        check_seed(cx, site)
    if kind == "sequence" and receiver.ty.item.has("str", "any") and cx.type_of(site.args[0]).kind == "str":
        raise Unsupported(f"`{name}` differs between a str and a list of them", "Convert it with list(...)")
    return rules.apply(cx, rule, site, receiver)


def check_seed(cx: Context, site: n.CallExpr) -> None:
    if any(cx.type_of(argument).has("str", "bytes", "float") for argument in site.args):
        raise Unsupported("only an int can seed a compiled Random", "Derive an int from the value")


def _of_str(cx: Context, site: n.CallExpr, receiver: Code, name: str) -> Code | None:
    if name == "format":
        if not isinstance(receiver.value, str):
            return strings.format_unknown(cx, receiver, site)
        return strings.format_call(cx, receiver.value, site)
    if name == "format_map":
        return strings.format_unknown(cx, receiver, n.CallExpr(site.callee, site.args, [n.ARG_STAR2], [None]))
    return shortcuts.text_method(cx, site, receiver, name)


def _of_bytes(cx: Context, site: n.CallExpr, receiver: Code, name: str) -> Code | None:
    if name in ("count", "find", "index", "rfind", "rindex") and cx.type_of(site.args[0]).kind != "bytes":
        receiver = cx.hold(receiver, "data")
        byte = call("PyLists.to_bytes", [array([expressions.value(cx, site.args[0])], ANY)], BYTES)
        return lower(cx, syntax.call_of(site.callee, [cx.given(byte), *site.args[1:]]), receiver, name)
    return None


def _of_list(cx: Context, site: n.CallExpr, receiver: Code, name: str) -> Code | None:
    item = receiver.ty.solid.item
    if name == "extend":
        is_plain = isinstance(site.args[0], n.NameExpr)
        displays.extend(cx, cx.reusable(receiver) if is_plain else cx.hold(receiver, "items"), site.args[0])
        return expressions.statement()
    if name == "sort" and not site.args and item in (INT, STR):
        return expressions.statement(f"{receiver.atom}.sort()")
    if name == "sort":
        return expressions.statement(reductions.sorting(cx, site, receiver, "PyLists.sort").text)
    if (
        name in _ON_EXACT_ITEMS
        and site.arg_kinds == [n.ARG_POS]
        and keys.is_exact(cx, item, cx.type_of(site.args[0]))
    ):
        return rules.apply(cx, _ON_EXACT_ITEMS[name], site, receiver)
    return None


def _of_dict(cx: Context, site: n.CallExpr, receiver: Code, name: str) -> Code | None:
    ty = receiver.ty.solid
    if name in ("keys", "values", "items"):
        item = {"keys": ty.item, "values": ty.value}.get(name) or tuple_of([ty.item, ty.value])
        return call("PyDicts.View.new", [receiver, literal(name)], Ty("view", (item,)))
    if name == "__getitem__":
        return subscripts.item_of(cx, *cx.ordered([lambda: receiver, *expressions.later(cx, *site.args)]))
    if name != "update":
        return None
    receiver = cx.hold(receiver, "entries")
    for source in syntax.positionals(site):
        cx.emit(displays.merge(cx, receiver, reductions.entries(cx, source)).text)
    if len(site.args) > len(syntax.positionals(site)):
        cx.emit(displays.merge(cx, receiver, reductions.keyword_entries(cx, site)).text)
    return expressions.statement()


def _of_set(cx: Context, site: n.CallExpr, receiver: Code, name: str) -> Code | None:
    if name == "pop":
        raise Unsupported(
            "which item pop() takes from a set differs between runtimes", "Take min(...) and remove it"
        )
    if name == "add":
        flows.store(cx, Code("", cx.type_of(site.args[0])), receiver.ty.solid.item)
    if name == "copy" and sets.is_frozen(receiver.ty):
        return receiver
    operation = "union" if name == "update" else name.removesuffix("_update")
    if name in tables.SET:
        return None
    if site.arg_kinds == [n.ARG_STAR] and name in ("union", "intersection", "difference", "update"):
        return _with_each_set(cx, receiver, name, site.args[0])
    if n.ARG_STAR in site.arg_kinds:
        raise Unsupported(f"`*` cannot be used in a call to `{name}`", "Combine the sets in a loop")
    lower = [partial(loops.array_of, cx, other, ordered=False) for other in site.args]
    receiver, *others = cx.ordered([lambda: receiver, *lower], any_order=True)
    if name == "isdisjoint":
        common = sets.combine(cx, receiver, "intersection", others)
        return derived(f"{common.text}.is_empty()", BOOL, [common])
    if name in ("issubset", "issuperset"):
        return comparisons.compare(
            cx, receiver, "<=" if name == "issubset" else ">=", sets.make(cx, others[0])
        )
    if operation == name:
        return sets.combine(cx, receiver, operation, others)
    return expressions.statement(sets.change(cx, receiver, operation, others).text if others else "")


def _with_each_set(cx: Context, receiver: Code, name: str, others: n.Expression) -> Code:
    """`s.union(*others)` and the like."""
    result = cx.temporary(
        receiver if name == "update" else call("PySets.of", [receiver], receiver.ty), "items"
    )

    def apply(other: loops.Item) -> None:
        items = loops.array_of(cx, cx.given(loops.whole(other)), ordered=False)
        cx.emit(sets.change(cx, result, name.replace("update", "union"), [items]).text)

    loops.prepare(cx, others, ordered=False).run(apply)
    if name == "update":
        return expressions.statement()
    return call("PySets.frozen", [result], result.ty) if sets.is_frozen(receiver.ty) else result
