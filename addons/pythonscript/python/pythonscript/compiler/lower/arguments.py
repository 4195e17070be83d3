"""Matches a call's arguments to parameters, keeping Python's order of evaluation."""

from functools import partial

from mypy import nodes as n

from pythonscript.compiler.emit.code import Code
from pythonscript.compiler.emit.lines import Line
from pythonscript.compiler.model.types import Ty
from pythonscript.compiler.refusals import Unsupported

from . import assignments, displays, expressions, flows, records, unpacking
from .context import Context
from .signatures import Signature

Argument = tuple[str | None, n.Expression]


def spread(
    cx: Context, site: n.CallExpr, *, room: int | None = None, keep_stars: bool = False
) -> list[Argument]:
    """The arguments with their keywords, and each `*items` as separate ones.

    `room` is how many arguments the callee must get, which tells the length of a starred list.
    """
    pairs = list(zip(site.arg_names, site.args, strict=True))
    if n.ARG_STAR2 in site.arg_kinds:
        raise Unsupported("`**` in a call cannot be compiled", "Pass each argument by name")
    if n.ARG_STAR not in site.arg_kinds:
        return pairs
    found: list[Argument] = []
    for kind, (name, argument) in zip(site.arg_kinds, pairs, strict=True):
        size = length(cx, cx.type_of(argument)) if kind == n.ARG_STAR else None
        if kind == n.ARG_STAR and size is None and keep_stars:
            items = cx.temporary(displays.collection(cx, n.ListExpr([n.StarExpr(argument)])), "items")
            found.append((None, n.StarExpr(cx.given(items))))
        elif kind == n.ARG_STAR:
            if size is None and (room is None or site.arg_kinds.count(n.ARG_STAR) > 1):
                raise Unsupported(
                    "the length of this `*` argument is not known", "Unpack it into names first"
                )
            size = (room or 0) - len(pairs) + 1 if size is None else size
            parts = assignments.unpacked(cx, expressions.value(cx, argument), size)
            found += [(None, cx.given(part)) for part in parts]
        elif isinstance(argument, n.LambdaExpr):
            found.append((name, argument))
        else:
            found.append((name, cx.given(cx.hold(expressions.value(cx, argument)))))
    return found


def length(cx: Context, ty: Ty) -> int | None:
    if flows.is_named_tuple(ty) and ty.info:
        return len(records.fields(cx.program, ty.info))
    return len(ty.args) if ty.fixed else None


def in_order(
    cx: Context, receiver: Code | None, lowered: list[tuple[list[Line], Code]], *, reordered: bool = False
) -> tuple[Code | None, list[Code]]:
    """GDScript evaluates a call's receiver after its arguments, and Python before."""
    if receiver and not receiver.stable:
        disturbed = any(lines or code.effects for lines, code in lowered)
        if disturbed or (receiver.effects and not all(code.stable for _, code in lowered)):
            receiver = cx.temporary(receiver, "target")
    return receiver, cx.sequence(lowered, any_order=reordered)


def bind(
    cx: Context, site: n.CallExpr, signature: Signature, receiver: Code | None = None
) -> tuple[Code | None, list[Code]]:
    parameters = signature.parameters
    star = next((at for at, parameter in enumerate(parameters) if parameter.starred), None)
    collects = any(parameter.collects for parameter in parameters)
    if receiver and (collects or any(kind.is_star() for kind in site.arg_kinds)):
        receiver = cx.hold(receiver, "target")
    if collects:
        site = unpacking.collected(cx, site, signature)
    if unpacking.is_needed(cx, site, signature):
        site = unpacking.spelled_out(cx, site, signature)
    room = len(parameters) if signature.required == len(parameters) else None
    given = spread(cx, site, room=room, keep_stars=star is not None)
    names = [parameter.name for parameter in parameters]
    unnamed = [value for name, value in given if name is None]
    placed = list(enumerate(unnamed[:star]))
    if any(isinstance(value, n.StarExpr) for _, value in placed):
        raise Unsupported("the length of this `*` argument is not known", "Unpack it into names first")
    if star is not None:
        rest = partial(displays.collection, cx, n.TupleExpr(unnamed[star:]), parameters[star].declared)
    placed_by_name = [(names.index(name), value) for name, value in given if name]
    places = [at for at, _ in placed] + ([] if star is None else [star]) + [at for at, _ in placed_by_name]
    values = dict(placed + placed_by_name)
    lowered = [
        cx.aside(rest if at == star else partial(flows.value_for, cx, values[at], p.declared, p.slot))
        for at in places
        for p in [parameters[at]]
    ]
    count = max(signature.required, max(places, default=-1) + 1)
    for at in range(count):
        if at not in places and (default := parameters[at].default):
            places.append(at)
            lowered.append(cx.aside(partial(default, cx)))
    receiver, codes = in_order(cx, receiver, lowered, reordered=places != sorted(places))
    return receiver, [code for _, code in sorted(zip(places, codes, strict=True), key=lambda pair: pair[0])]
