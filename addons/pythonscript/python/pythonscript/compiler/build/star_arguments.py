"""`*items` of unknown length and `**entries`, given to the project's own functions."""

from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import iteration
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import displays, logic, subscripts, unpacking
from pythonscript.compiler.build.values.signatures import Parameter, Signature
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import BOOL, INT
from pythonscript.compiler.refusals import Unsupported


def is_needed(builder: Builder, site: n.CallExpr, signature: Signature) -> bool:
    if any(parameter.starred for parameter in signature.parameters):
        return False
    stars = [value for kind, value in zip(site.arg_kinds, site.args, strict=True) if kind == n.ARG_STAR]
    is_open = any(unpacking.length(builder, builder.type_of(value)) is None for value in stars)
    is_counted = signature.required == len(signature.parameters) and not syntax.keywords(site)
    return n.ARG_STAR2 in site.arg_kinds or (is_open and not is_counted)


def spelled_out(builder: Builder, site: n.CallExpr, signature: Signature) -> n.CallExpr:
    """The same call with every parameter named. Each takes its default if what is unpacked lacks it."""
    stars = [kind for kind in site.arg_kinds if kind.is_star()]
    if len(stars) > 1 or n.ARG_POS in site.arg_kinds[site.arg_kinds.index(stars[0]) :]:
        raise Unsupported("only one `*` or `**` can be unpacked here, after the others", "Combine them first")
    given: dict[str, n.Expression] = {}
    for at, (kind, name, value) in enumerate(zip(site.arg_kinds, site.arg_names, site.args, strict=True)):
        if kind.is_star():
            expr = iteration.array_of(builder, value, new=True) if kind == n.ARG_STAR else builder.expr(value)
            source = builder.temporary(expr, "given")
        else:
            is_lambda = isinstance(value, n.LambdaExpr)
            held = value if is_lambda else builder.placeholder(builder.temporary(builder.expr(value)))
            given[name or signature.parameters[at].name] = held
    left = [parameter for parameter in signature.parameters if parameter.name not in given]
    for at, parameter in enumerate(left):
        if stars == [n.ARG_STAR2]:
            key = ir.literal(parameter.name)
            is_there = ir.binary(key, "in", source, BOOL)
        elif parameter.keyword_only:
            continue
        else:
            key = ir.literal(at)
            is_there = ir.binary(key, "<", ir.method(source, "size", [], INT), BOOL)
        given[parameter.name] = builder.placeholder(
            _taken(builder, parameter, is_there, subscripts.item_of(builder, source, key))
        )
    return n.CallExpr(site.callee, list(given.values()), [n.ARG_NAMED] * len(given), [*given])


def _taken(builder: Builder, parameter: Parameter, is_there: Expr, item: Expr) -> Expr:
    if parameter.default is None:
        return item
    return logic.choose(builder, is_there, ([], item), builder.detached(partial(parameter.default, builder)))


def collected(builder: Builder, site: n.CallExpr, signature: Signature) -> n.CallExpr:
    """The same call, with the keywords that name no parameter gathered for `**kwargs`."""
    *named, last = signature.parameters
    names = {parameter.name for parameter in named if not parameter.starred}
    kept: list[tuple[n.Expression, n.ArgKind, str | None]] = []
    extra: list[tuple[n.Expression | None, n.Expression]] = []
    for value, kind, name in zip(site.args, site.arg_kinds, site.arg_names, strict=True):
        if kind == n.ARG_STAR2 and len(names) > len(kept):
            raise Unsupported("`**` may or may not fill named parameters here", "Pass each of those first")
        held = (
            value
            if isinstance(value, n.LambdaExpr)
            else builder.placeholder(builder.spill(builder.expr(value)))
        )
        if kind == n.ARG_STAR2 or (name and name not in names):
            extra.append((n.StrExpr(name) if name else None, held))
        else:
            kept.append((held, kind, name))
    entries = n.DictExpr(extra)
    kept.append(
        (builder.placeholder(displays.dictionary(builder, entries, last.declared)), n.ARG_NAMED, last.name)
    )
    values, kinds, keywords = zip(*kept, strict=True)
    return n.CallExpr(site.callee, list(values), list(kinds), list(keywords))
