"""Matches a call's arguments to parameters, keeping Python's order of evaluation."""

from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import iteration, star_arguments
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import descriptions, displays, unpacking
from pythonscript.compiler.build.values.signatures import AS_DECLARED, Signature
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import ANY, STR, Ty, list_of
from pythonscript.compiler.refusals import Unsupported

Argument = tuple[str | None, n.Expression]


def spread(
    builder: Builder, site: n.CallExpr, *, room: int | None = None, keep_stars: bool = False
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
        size = unpacking.length(builder, builder.type_of(argument)) if kind == n.ARG_STAR else None
        if kind == n.ARG_STAR and size is None and keep_stars:
            items = builder.temporary(
                displays.collection(builder, n.ListExpr([n.StarExpr(argument)])), "items"
            )
            found.append((None, n.StarExpr(builder.placeholder(items))))
        elif kind == n.ARG_STAR:
            if size is None and (room is None or site.arg_kinds.count(n.ARG_STAR) > 1):
                raise Unsupported(
                    "the length of this `*` argument is not known", "Unpack it into names first"
                )
            size = (room or 0) - len(pairs) + 1 if size is None else size
            parts = unpacking.unpacked(builder, builder.expr(argument), size)
            found += [(None, builder.placeholder(part)) for part in parts]
        elif isinstance(argument, n.LambdaExpr):
            found.append((name, argument))
        else:
            found.append((name, builder.placeholder(builder.spill(builder.expr(argument)))))
    return found


def in_order(
    builder: Builder,
    receiver: Expr | None,
    built: list[tuple[list[ir.Stmt], Expr]],
    *,
    reordered: bool = False,
) -> tuple[Expr | None, list[Expr]]:
    """GDScript evaluates a call's receiver after its arguments, and Python before."""
    if receiver and not receiver.stable:
        disturbed = any(statements or expr.effects for statements, expr in built)
        if disturbed or (receiver.effects and not all(expr.stable for _, expr in built)):
            receiver = builder.temporary(receiver, "target")
    return receiver, builder.sequence(built, any_order=reordered)


def bind(
    builder: Builder, site: n.CallExpr, signature: Signature, receiver: Expr | None = None
) -> tuple[Expr | None, list[Expr]]:
    if signature.is_variadic:
        return _as_written(builder, site, receiver)
    parameters = signature.parameters
    star = signature.star
    collects = any(parameter.collects for parameter in parameters)
    if receiver and (collects or any(kind.is_star() for kind in site.arg_kinds)):
        receiver = builder.spill(receiver, "target")
    if star_arguments.is_needed(builder, site, signature):
        return receiver, star_arguments.bind_at_run_time(builder, site, signature)
    if collects:
        site = star_arguments.collected(builder, site, signature)
    room = len(parameters) if signature.required == len(parameters) else None
    given = spread(builder, site, room=room, keep_stars=star is not None)
    names = [parameter.name for parameter in parameters]
    unnamed = [value for name, value in given if name is None]
    placed = list(enumerate(unnamed[:star]))
    if star is not None:
        rest = partial(displays.collection, builder, n.TupleExpr(unnamed[star:]), parameters[star].declared)
    placed_by_name = [(names.index(name), value) for name, value in given if name]
    positions = [at for at, _ in placed] + ([] if star is None else [star]) + [at for at, _ in placed_by_name]
    values = dict(placed + placed_by_name)
    built = [
        builder.detached(rest if at == star else partial(builder.expr_as, values[at], p.declared, p.slot))
        for at in positions
        for p in [parameters[at]]
    ]
    count = max(signature.required, max(positions, default=-1) + 1)
    for at in range(count):
        if at not in positions and (default := parameters[at].default):
            positions.append(at)
            built.append(builder.detached(partial(default, builder)))
    receiver, exprs = in_order(builder, receiver, built, reordered=positions != sorted(positions))
    return receiver, [
        expr for _, expr in sorted(zip(positions, exprs, strict=True), key=lambda pair: pair[0])
    ]


def _as_written(builder: Builder, site: n.CallExpr, receiver: Expr | None) -> tuple[Expr | None, list[Expr]]:
    if all(kind == n.ARG_POS for kind in site.arg_kinds):
        return in_order(
            builder, receiver, [builder.detached(partial(builder.expr_as, v, ANY)) for v in site.args]
        )
    receiver = receiver and builder.spill(receiver, "target")
    return receiver, [ir.array([ir.StringName("arguments"), *packed(builder, site)])]


def packed(builder: Builder, site: n.CallExpr) -> list[Expr]:
    """The `args` and `kwargs` that a call makes. Whoever gets them must not change them."""
    given = list(zip(site.arg_kinds, site.arg_names, site.args, strict=True))
    items = [
        n.StarExpr(v) if kind == n.ARG_STAR else v for kind, _, v in given if not kind.is_named(star=True)
    ]
    entries: list[tuple[n.Expression | None, n.Expression]] = [
        (n.StrExpr(name) if name else None, value) for kind, name, value in given if kind.is_named(star=True)
    ]

    def positional() -> Expr:
        if len(items) == 1 and isinstance(items[0], n.StarExpr):
            if (only := builder.expr(items[0].expr)).ty.kind == "tuple":
                return only
            return iteration.array_of(builder, builder.placeholder(only), new=True)
        return displays.collection(builder, n.ListExpr(items), list_of(ANY))

    def named() -> Expr:
        if len(entries) == 1 and entries[0][0] is None:
            return builder.expr_as(entries[0][1], Ty("dict", (STR, ANY)))
        return displays.dictionary(builder, n.DictExpr(entries), Ty("dict", (STR, ANY)))

    values, keywords = builder.ordered([positional, named])
    if has_keywords(keywords):
        builder.facts.tell(descriptions.KEYWORDS)
    return [values, keywords]


def has_keywords(keywords: Expr) -> bool:
    return not isinstance(keywords, ir.DictLiteral) or bool(keywords.items)


def values(builder: Builder, site: n.CallExpr) -> list[Expr]:
    return builder.ordered(builder.thunks(*(value for _, value in spread(builder, site))))


def evaluated(builder: Builder, site: n.CallExpr) -> n.CallExpr:
    """The same call with its arguments in untyped temporaries, so that it can be built in several ways."""
    held = []
    for kind, argument in zip(site.arg_kinds, site.args, strict=True):
        ty = builder.type_of(argument)
        is_list = kind == n.ARG_STAR and ty.kind != "tuple" and ty != AS_DECLARED
        value = iteration.array_of(builder, argument, new=True) if is_list else builder.expr_as(argument, ANY)
        held.append(builder.placeholder(builder.temporary(value.typed(ANY)).typed(value.ty)))
    return n.CallExpr(site.callee, held, site.arg_kinds, site.arg_names)
