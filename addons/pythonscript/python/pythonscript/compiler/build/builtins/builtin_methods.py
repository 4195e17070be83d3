"""Methods of Python's own types."""

import random
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import arguments, iteration, sources
from pythonscript.compiler.build.analysis import equality
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.builtins import formatting, reductions, table_calls
from pythonscript.compiler.build.expressions import comparisons
from pythonscript.compiler.build.sources import Item
from pythonscript.compiler.build.values import coercion, displays, sets, signatures, unions, unpacking
from pythonscript.compiler.build.values.unions import Branch
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import (
    ANY,
    BOOL,
    BYTES,
    FLOAT,
    INT,
    STR,
    Ty,
    is_named_tuple,
    list_of,
    tuple_of,
)
from pythonscript.compiler.primitives import tables
from pythonscript.compiler.refusals import Unsupported

_BUILTINS: dict[type, Ty] = {
    str: STR,
    bytes: BYTES,
    int: INT,
    float: FLOAT,
    list: list_of(ANY),
    tuple: Ty("tuple", (ANY,)),
    dict: Ty("dict", (ANY, ANY)),
    set: Ty("set", (ANY,)),
}
_TABLES = {
    "str": tables.STR,
    "bytes": tables.BYTES,
    "list": tables.LIST,
    "tuple": tables.SEQUENCE,
    "range": tables.RANGE,
    "sequence": tables.SEQUENCE,
    "dict": tables.DICT,
    "set": tables.SET,
    "int": tables.INT,
    "float": tables.FLOAT,
    "random": tables.RANDOM,
}
_BUILTIN_METHODS = {name for cls in (str, bytes, list, dict, set, int, float) for name in dir(cls)}


def is_builtin_method(builder: Builder, name: str) -> bool:
    return name in _BUILTIN_METHODS or (name in tables.RANDOM and builder.facts.ask("makes a Random"))


def call_on_literal(builder: Builder, site: n.CallExpr, owner: n.Expression, name: str) -> Expr | None:
    """The forms that f-strings take, which are recognised by their syntax."""
    if (
        name == "join"
        and isinstance(owner, n.StrExpr)
        and not owner.value
        and isinstance(site.args[0], n.ListExpr)
    ) and not any(isinstance(item, n.StarExpr) for item in site.args[0].items):
        return formatting.join_display(builder, site.args[0].items)
    return (
        formatting.format_call(builder, owner.value, site)
        if name == "format" and isinstance(owner, n.StrExpr)
        else None
    )


def call_method(builder: Builder, site: n.CallExpr, receiver: Expr, name: str) -> Expr:
    if is_named_tuple(receiver.ty) and name in tables.SEQUENCE:
        receiver = unpacking.record_as_tuple(builder, receiver)
    if receiver.ty.kind == "view" and name == "isdisjoint":
        receiver = sets.as_set(builder, receiver)
    kinds = {option.kind for option in receiver.ty.without_none.options}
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
    if special and (expr := special(builder, site, receiver, name)):
        return expr
    rule = _TABLES.get(kind, {}).get(name)
    if rule is None:
        raise Unsupported(
            f"the method `{name}` of a `{receiver.ty}` cannot be compiled", "Write out what it does"
        )
    if kind == "random" and name == "seed":
        check_seed(builder, site)
    if (
        kind == "sequence"
        and receiver.ty.item.has("str", "any")
        and builder.type_of(site.args[0]).kind == "str"
    ):
        raise Unsupported(f"`{name}` differs between a str and a list of them", "Convert it with `list(...)`")
    return table_calls.apply(builder, rule, site, receiver)


def check_seed(builder: Builder, site: n.CallExpr) -> None:
    if any(builder.type_of(argument).has("str", "bytes", "float") for argument in site.args):
        raise Unsupported(
            "only an int can seed a compiled Random",
            "Derive an int from the value, such as `sum(map(ord, text))`",
        )


def _of_str(builder: Builder, site: n.CallExpr, receiver: Expr, name: str) -> Expr | None:
    if name == "format":
        if not isinstance(receiver.value, str):
            return formatting.format_unknown(builder, receiver, site)
        return formatting.format_call(builder, receiver.value, site)
    if name == "format_map":
        return formatting.format_unknown(
            builder, receiver, n.CallExpr(site.callee, site.args, [n.ARG_STAR2], [None])
        )
    return table_calls.text_method(builder, site, receiver, name)


def _of_bytes(builder: Builder, site: n.CallExpr, receiver: Expr, name: str) -> Expr | None:
    if (
        name in ("count", "find", "index", "rfind", "rindex")
        and builder.type_of(site.args[0]).kind != "bytes"
    ):
        receiver = builder.spill(receiver, "data")
        byte = ir.primitive("PyLists.to_bytes", [ir.array([builder.expr(site.args[0])], ANY)], BYTES)
        return call_method(
            builder, syntax.call_of(site.callee, [builder.placeholder(byte), *site.args[1:]]), receiver, name
        )
    return None


def _of_list(builder: Builder, site: n.CallExpr, receiver: Expr, name: str) -> Expr | None:
    item = receiver.ty.without_none.item
    if name == "extend":
        is_plain = isinstance(site.args[0], n.NameExpr)
        displays.extend(
            builder,
            builder.reusable(receiver) if is_plain else builder.spill(receiver, "items"),
            site.args[0],
        )
        return ir.NOTHING
    if name == "sort" and not site.args and item in (INT, STR):
        return ir.void(ir.method(receiver, "sort"))
    if name == "sort":
        return ir.void(reductions.sorting(builder, site, receiver, "PyLists.sort"))
    if (
        name in tables.ON_EXACT_ITEMS
        and site.arg_kinds == [n.ARG_POS]
        and equality.compares_natively(builder, item, builder.type_of(site.args[0]))
    ):
        return table_calls.apply(builder, tables.ON_EXACT_ITEMS[name], site, receiver)
    return None


def _of_dict(builder: Builder, site: n.CallExpr, receiver: Expr, name: str) -> Expr | None:
    ty = receiver.ty.without_none
    if name in ("keys", "values", "items"):
        item = {"keys": ty.item, "values": ty.value}.get(name) or tuple_of([ty.item, ty.value])
        return ir.primitive("PyDicts.View.new", [receiver, ir.literal(name)], Ty("view", (item,)))
    if name != "update":
        return None
    receiver = builder.spill(receiver, "entries")
    for source in syntax.positionals(site):
        builder.evaluate(displays.merge(builder, receiver, reductions.entries(builder, source)))
    if len(site.args) > len(syntax.positionals(site)):
        builder.evaluate(displays.merge(builder, receiver, reductions.keyword_entries(builder, site)))
    return ir.NOTHING


def _of_set(builder: Builder, site: n.CallExpr, receiver: Expr, name: str) -> Expr | None:
    if name == "pop":
        raise Unsupported(
            "which item pop() takes from a set differs between runtimes", "Take `min(...)` and remove it"
        )
    if name == "add":
        coercion.coerce(builder, ir.NULL.typed(builder.type_of(site.args[0])), receiver.ty.without_none.item)
    if name == "copy" and sets.is_frozen(receiver.ty):
        return receiver
    operation = "union" if name == "update" else name.removesuffix("_update")
    if name in tables.SET:
        return None
    if site.arg_kinds == [n.ARG_STAR] and name in ("union", "intersection", "difference", "update"):
        return _with_each_set(builder, receiver, name, site.args[0])
    if n.ARG_STAR in site.arg_kinds:
        raise Unsupported(f"`*` cannot be used in a call to `{name}`", "Combine the sets in a loop")
    build = [partial(sets.operand, builder, other) for other in site.args]
    receiver, *others = builder.ordered([lambda: receiver, *build], any_order=True)
    if name == "isdisjoint":
        common = sets.combine(builder, receiver, "intersection", others)
        return ir.method(common, "is_empty", [], BOOL)
    if name in ("issubset", "issuperset"):
        return comparisons.compare(
            builder, receiver, "<=" if name == "issubset" else ">=", sets.make(builder, others[0])
        )
    if operation == name:
        return sets.combine(builder, receiver, operation, others)
    return ir.void(sets.change(builder, receiver, operation, others)) if others else ir.NOTHING


def _with_each_set(builder: Builder, receiver: Expr, name: str, others: n.Expression) -> Expr:
    """`s.union(*others)` and the like."""
    result = builder.temporary(
        receiver if name == "update" else ir.primitive("PySets.of", [receiver], receiver.ty), "items"
    )

    def apply(other: Item) -> None:
        items = iteration.array_of(builder, builder.placeholder(sources.as_value(other)), ordered=False)
        builder.evaluate(sets.change(builder, result, name.replace("update", "union"), [items]))

    builder.iterate(others, ordered=False).run(apply)
    if name == "update":
        return ir.NOTHING
    return ir.primitive("PySets.frozen", [result], result.ty) if sets.is_frozen(receiver.ty) else result


def call_on_any(
    builder: Builder, site: n.CallExpr, value: Expr, name: str, otherwise: Callable[[n.CallExpr, Expr], Expr]
) -> Expr:
    """A method that some of Python's own types have, called on Any."""
    subject = builder.temporary(value, "target")
    given = arguments.spread(builder, site)
    # Held untyped, since GDScript does not parse a branch that the arguments' types rule out.
    held = [
        argument
        if keyword == "key"
        else builder.placeholder(
            builder.temporary((expr := builder.expr(argument)).typed(ANY)).typed(expr.ty)
        )
        for keyword, argument in given
    ]
    keywords = [keyword for keyword, _ in given]
    site = n.CallExpr(site.callee, held, [n.ARG_NAMED if word else n.ARG_POS for word in keywords], keywords)
    branches: list[Branch] = []
    generators = {random.Random: Ty("random")} if builder.facts.ask("makes a Random") else {}
    for builtin, ty in [*_BUILTINS.items(), *generators.items()]:
        if hasattr(builtin, name):
            with suppress(Unsupported, LookupError):  # These arguments are not for this type.
                branches.append(
                    (
                        ty,
                        unions.build_branch(
                            builder, partial(call_method, builder, site, subject.typed(ty), name)
                        ),
                    )
                )
    if not branches and not builder.program.definers[name]:
        raise Unsupported(f"`{name}` is called on a value whose type is not known", "Annotate the value")
    if not any(keywords) or signatures.versions(builder, None, name):
        branches.append((ANY, unions.build_branch(builder, partial(otherwise, site, subject))))
    return unions.by_type(builder, subject, branches)
