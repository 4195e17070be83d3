"""`*items` of unknown length and `**entries`, given to the project's own functions."""

from functools import partial

from mypy import nodes as n

from pythonscript.compiler.emit.code import Code, binary, literal
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import BOOL, INT
from pythonscript.compiler.refusals import Unsupported

from . import arguments, displays, expressions, logic, loops, subscripts
from .context import Context
from .signatures import Parameter, Signature


def is_needed(cx: Context, site: n.CallExpr, signature: Signature) -> bool:
    if any(parameter.starred for parameter in signature.parameters):
        return False
    stars = [value for kind, value in zip(site.arg_kinds, site.args, strict=True) if kind == n.ARG_STAR]
    is_open = any(arguments.length(cx, cx.type_of(value)) is None for value in stars)
    is_counted = signature.required == len(signature.parameters) and not syntax.keywords(site)
    return n.ARG_STAR2 in site.arg_kinds or (is_open and not is_counted)


def spelled_out(cx: Context, site: n.CallExpr, signature: Signature) -> n.CallExpr:
    """The same call with every parameter named. Each takes its default if what is unpacked lacks it."""
    stars = [kind for kind in site.arg_kinds if kind.is_star()]
    if len(stars) > 1 or n.ARG_POS in site.arg_kinds[site.arg_kinds.index(stars[0]) :]:
        raise Unsupported("only one `*` or `**` can be unpacked here, after the others", "Combine them first")
    given: dict[str, n.Expression] = {}
    for at, (kind, name, value) in enumerate(zip(site.arg_kinds, site.arg_names, site.args, strict=True)):
        if kind.is_star():
            code = loops.array_of(cx, value, new=True) if kind == n.ARG_STAR else expressions.value(cx, value)
            source = cx.temporary(code, "given")
        else:
            is_lambda = isinstance(value, n.LambdaExpr)
            held = value if is_lambda else cx.given(cx.temporary(expressions.value(cx, value)))
            given[name or signature.parameters[at].name] = held
    left = [parameter for parameter in signature.parameters if parameter.name not in given]
    for at, parameter in enumerate(left):
        if stars == [n.ARG_STAR2]:
            key = literal(parameter.name)
            is_there = binary(key, "in", source, BOOL)
        elif parameter.keyword_only:
            continue
        else:
            key = literal(at)
            is_there = binary(key, "<", Code(f"{source.text}.size()", INT), BOOL)
        given[parameter.name] = cx.given(_taken(cx, parameter, is_there, subscripts.item_of(cx, source, key)))
    return n.CallExpr(site.callee, list(given.values()), [n.ARG_NAMED] * len(given), [*given])


def _taken(cx: Context, parameter: Parameter, is_there: Code, item: Code) -> Code:
    if parameter.default is None:
        return item
    return logic.choose(cx, is_there, ([], item), cx.aside(partial(parameter.default, cx)))


def collected(cx: Context, site: n.CallExpr, signature: Signature) -> n.CallExpr:
    """The same call, with the keywords that name no parameter gathered for `**kwargs`."""
    *named, last = signature.parameters
    names = {parameter.name for parameter in named if not parameter.starred}
    kept: list[tuple[n.Expression, n.ArgKind, str | None]] = []
    extra: list[tuple[n.Expression | None, n.Expression]] = []
    for value, kind, name in zip(site.args, site.arg_kinds, site.arg_names, strict=True):
        if kind == n.ARG_STAR2 and len(names) > len(kept):
            raise Unsupported("`**` may or may not fill named parameters here", "Pass each of those first")
        held = value if isinstance(value, n.LambdaExpr) else cx.given(cx.hold(expressions.value(cx, value)))
        if kind == n.ARG_STAR2 or (name and name not in names):
            extra.append((n.StrExpr(name) if name else None, held))
        else:
            kept.append((held, kind, name))
    entries = n.DictExpr(extra)
    kept.append((cx.given(displays.dictionary(cx, entries, last.declared)), n.ARG_NAMED, last.name))
    values, kinds, keywords = zip(*kept, strict=True)
    return n.CallExpr(site.callee, list(values), list(kinds), list(keywords))
