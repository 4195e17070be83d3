"""Decides how to loop over an expression. range(), enumerate(), zip() and the like become plain loops."""

from dataclasses import replace

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import iteration
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.loops import derived_loops, plain_loops
from pythonscript.compiler.build.sources import Source
from pythonscript.compiler.build.values import enum_members, ranges
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import STR, instance_of


def iterate(
    builder: Builder,
    iterable: n.Expression,
    target: n.Expression | None = None,
    *,
    ordered: bool = True,
    stop: Expr | None = None,
) -> Source:
    """Evaluate what is to be iterated over. `ordered` says that the order of the items matters."""
    if isinstance(iterable, n.GeneratorExpr):
        return derived_loops.generator(builder, iterable, ordered, stop)
    if isinstance(iterable, n.ListComprehension) and not ordered:
        items = iteration.array_of(builder, iterable.generator, ordered=False).typed(
            builder.type_of(iterable)
        )
        return plain_loops.of_value(builder, items, target)
    info = syntax.class_named(iterable)
    if info and info.is_enum:
        return plain_loops.over_array(builder, enum_members.members(builder, info), instance_of(info), target)
    owner, part = iteration.dict_view(builder, iterable)
    if part:
        return plain_loops.over_dict(builder, builder.expr(owner), part, target)
    if pieces := plain_loops.split_pieces(builder, iterable):
        return replace(
            plain_loops.over_array(builder, pieces, STR, target),
            array=ir.native("Array", [pieces], pieces.ty),
            is_new=True,
        )
    name = syntax.callee_name(iterable)
    if isinstance(iterable, n.CallExpr) and name == "builtins.zip" and iterable.arg_kinds == [n.ARG_STAR]:
        rows = builder.type_of(iterable.args[0])
        if rows.kind in ("list", "tuple") and rows.item.kind in ("list", "tuple", "str"):
            return derived_loops.transposed(builder, iterable.args[0])
    if isinstance(iterable, n.CallExpr) and n.ARG_STAR not in iterable.arg_kinds:
        given = iterable.args
        if name in ("builtins.list", "builtins.tuple") and given and not ordered:
            return plain_loops.of_value(
                builder, iteration.array_of(builder, given[0], ordered=False, new=True), target
            )
        if name == "builtins.range":
            return plain_loops.over_range(builder, iterable, target)
        if name == "builtins.enumerate":
            return derived_loops.enumerated(builder, given, target, stop)
        if name == "builtins.reversed" and builder.type_of(given[0]).kind == "list":
            return plain_loops.backwards(builder, builder.expr(given[0]))
        if name == "builtins.reversed" and builder.type_of(given[0]).kind == "range":
            return plain_loops.of_value(builder, ranges.backwards(builder, given[0]), target)
        if name == "builtins.reversed":
            items = plain_loops.reversed_array(builder, given[0])
            return replace(plain_loops.over_array(builder, items, items.ty.item, target), is_new=True)
        if name == "builtins.zip" and syntax.positionals(iterable) and _is_lenient(iterable):
            return derived_loops.zipped(builder, syntax.positionals(iterable), target, stop)
        if name in ("builtins.map", "builtins.filter") and len(given) == 2:
            return derived_loops.through(builder, iterable, ordered, stop)
    return plain_loops.of_value(builder, builder.expr(iterable), target, ordered=ordered)


def _is_lenient(site: n.CallExpr) -> bool:
    """Whether a zip() has no `strict` that may be true."""
    return all(syntax.fullname(value) == "builtins.False" for value in syntax.keywords(site).values())
