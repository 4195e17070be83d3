"""Calls of the functions and methods that a row of `primitives.tables` describes."""

from dataclasses import replace
from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import arguments, constants, iteration
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.expressions import bounds
from pythonscript.compiler.build.values import coercion, keys, logic, mappings, ranges
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import ANY, BOOL, BYTES, FLOAT, INT, NUMBER, STR, Ty, list_of, union
from pythonscript.compiler.primitives import tables
from pythonscript.compiler.primitives.rules import Rule
from pythonscript.compiler.refusals import Unsupported

_RESULTS = {
    "int": INT,
    "size": INT,
    "float": FLOAT,
    "number": NUMBER,
    "bool": BOOL,
    "str": STR,
    "bytes": BYTES,
}


def _prepared(builder: Builder, expression: n.Expression, role: str, receiver: Ty) -> Expr:
    if role in ("items", "bag") and builder.type_of(expression).kind != "none":
        return iteration.array_of(builder, expression, ordered=role == "items").plain
    if role in ("item", "entry"):
        return builder.expr_as(expression, receiver.item if role == "item" else receiver.value)
    if role == "flag":
        return logic.as_bool(logic.condition(builder, expression))
    expr = ranges.operand(builder, expression) if role == "sequence" else builder.expr(expression)
    if role == "sequence" and expr.ty.has("object"):
        raise Unsupported(f"a `{expr.ty}` is used as a sequence", "Convert it with `list(...)`")
    return (
        coercion.number(expr)
        if role == "number"
        else ir.array([expr], list_of(expr.ty))
        if role == "boxed"
        else mappings.unwrapped(expr)
    )


def _result(name: str, receiver: Ty, given: dict[str, Expr]) -> Ty:
    kind, _, item = name.partition(" of ")
    if item:
        return Ty("list" if kind == "list" else "tuple", (_result(item, receiver, given),))
    if name == "entry":
        default = given.get("default")
        boxed = isinstance(default, ir.ListLiteral) and default.ty.kind == "list"
        return union([receiver.value, *([ANY if boxed else default.ty] if default else [])])
    return _RESULTS.get(name) or {"self": receiver, "item": receiver.item}.get(name, ANY)


def apply(builder: Builder, rule: Rule, site: n.CallExpr, receiver: Expr | None = None) -> Expr:
    roles, defaults = rule.roles, rule.defaults
    names = list(roles)
    owner = receiver.ty.without_none if receiver else ANY
    if receiver and n.ARG_STAR in site.arg_kinds:
        receiver = builder.spill(receiver)
    spread = arguments.spread(builder, site, room=None if defaults else len(names))
    if len(spread) > len(names) or any(name and name not in names for name, _ in spread):
        raise Unsupported(
            "this call has an argument that cannot be compiled", f"Pass only: {', '.join(names) or 'nothing'}"
        )
    order = [name or names[at] for at, (name, _) in enumerate(spread)]
    if missing := [name for name in names if name not in order and name not in defaults]:
        raise Unsupported(f"this call lacks `{missing[0]}`", "Pass it as well")
    built = [
        builder.detached(partial(_prepared, builder, v, roles[name], owner))
        for name, (_, v) in zip(order, spread, strict=True)
    ]
    is_shuffled = order != sorted(order, key=names.index) or "key" in roles.values()
    receiver, exprs = arguments.in_order(builder, receiver, built, reordered=is_shuffled)
    given = dict(zip(order, exprs, strict=True))
    if rule.check:
        rule.check(given)
    for name in order:
        if roles[name] == "key" and receiver:
            receiver, given[name] = keys.key_in(builder, receiver, given[name])
    count = max((names.index(name) + 1 for name in order), default=0)
    operands = [*filter(None, [receiver]), *(given.get(name) or defaults[name] for name in names[:count])]
    made = rule.spelling(*(map(builder.reusable, operands) if rule.repeats else operands))
    if isinstance(made, ir.Stmt):
        builder.add(made)
        return ir.NOTHING
    if rule.result == "none":
        return ir.void(made)
    purity = ir.Purity.IMPURE if rule.effects else made.purity
    expr = replace(made, ty=_result(rule.result, owner, given), purity=purity)
    return (
        ir.primitive("Py.tuple", [expr], expr.ty)
        if rule.result.startswith("tuple")
        else replace(expr, natural=rule.result == "size")
    )


def square_root(builder: Builder, site: n.CallExpr) -> Expr:
    if site.arg_kinds != [n.ARG_POS] or builder.type_of(site.args[0]) not in (FLOAT, NUMBER):
        return apply(builder, tables.MATH["sqrt"], site)
    expr = builder.expr(site.args[0])
    if expr.ty == FLOAT and bounds.least(expr) >= 0:
        return replace(ir.native("sqrt", [expr], FLOAT), least=0)
    built = syntax.call_of(site.callee, [builder.placeholder(expr)])
    return replace(apply(builder, tables.MATH["sqrt"], built), least=0)


def distance(builder: Builder, site: n.CallExpr) -> Expr:
    """Between two points of a plane, it is a `hypot` that needs no tuple."""
    types = list(map(builder.type_of, site.args))
    are_pairs = all(ty.kind == "tuple" and ty.fixed and len(ty.args) == 2 for ty in types)
    are_numbers = all(
        part.kind in ("int", "float") and not part.maybe_bool for ty in types for part in ty.args
    )
    if site.arg_kinds != [n.ARG_POS] * 2 or not are_pairs or not are_numbers:
        return apply(builder, tables.MATH["dist"], site)
    p, q = (builder.spill(builder.expr(each), "point") for each in site.args)
    sides = [
        ir.binary(
            ir.convert(ir.index(p, at, types[0].args[at]), FLOAT),
            "-",
            ir.index(q, at, types[1].args[at]),
            FLOAT,
        )
        for at in range(2)
    ]
    return ir.primitive("PyNumbers.hypot", [ir.array(sides, ANY)], FLOAT)


def text_method(builder: Builder, site: n.CallExpr, receiver: Expr, name: str) -> Expr | None:
    rule = tables.NATIVE_STR.get((name, len(site.args)))
    if (
        rule is None
        or set(site.arg_kinds) != {n.ARG_POS}
        or any(builder.type_of(a) != STR for a in site.args)
    ):
        return None
    first = site.args[0]
    if isinstance(first, n.RefExpr) and isinstance(first.node, n.Var) and first.kind == n.GDEF:
        constant = constants.constant_of(builder, first.node)
        needle = constant.value if constant else None
    else:
        needle = first.value if isinstance(first, n.StrExpr) else None
    return apply(builder, rule, site, receiver) if needle else None
