"""`functools.partial` and `defer`, and finding the one that a signal is connected to."""

from functools import partial

from mypy import nodes as n
from mypy.types import CallableType, get_proper_type

from pythonscript.compiler import ir
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import closures
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import ANY, CALLABLE, convert
from pythonscript.compiler.refusals import Unsupported

_USED = "partials"
_CONNECTING = ("connect", "disconnect", "is_connected")


def partial_call(builder: Builder, site: n.CallExpr) -> Expr:
    builder.facts.tell(_USED)
    made = get_proper_type(builder.program.types.get(site))
    is_async = any(convert(result).kind == "coroutine" for result in getattr(made, "args", ()))
    return _bound(builder, site, "partial", is_async=is_async)


def defer(builder: Builder, site: n.CallExpr) -> Expr:
    bound = _bound(builder, site, "defer", is_async=True)  # Awaiting suits any function.
    return ir.void(ir.method(bound, "call_deferred", [], effects=True))


def _bound(builder: Builder, site: n.CallExpr, name: str, *, is_async: bool) -> Expr:
    if any(kind.is_star() for kind in site.arg_kinds):
        raise Unsupported(f"{name}() needs its arguments written out", "Pass each one separately")
    callee, *before = syntax.positionals(site)
    named = syntax.keywords(site)
    signature = get_proper_type(builder.program.types.get(callee))
    signature = signature if isinstance(signature, CallableType) else None
    positions = [*range(len(before)), *_positions(signature, len(before), list(named))]
    declared = [
        convert(signature.arg_types[at]) if signature and at < len(signature.arg_types) else ANY
        for at in positions
    ]
    function, *values = builder.ordered(
        [
            partial(_function, builder, callee, signature),
            *(
                partial(builder.expr_as, value, ty)
                for value, ty in zip([*before, *named.values()], declared, strict=True)
            ),
        ],
        any_order=True,
    )
    values = [value for _, value in sorted(zip(positions, values, strict=True), key=lambda pair: pair[0])]
    parts = [function, ir.array(values[: len(before)]), ir.array(values[len(before) :])]
    return ir.primitive("PyPartials.of_coroutine" if is_async else "PyPartials.of", parts, CALLABLE)


def _function(builder: Builder, callee: n.Expression, signature: CallableType | None) -> Expr:
    """A class or a built-in goes inside a lambda, which takes a fixed number of arguments."""
    if not closures.needs_wrapping(builder, callee):
        return closures.callable_value(builder, callee, None)
    if signature is None or any(kind != n.ARG_POS for kind in signature.arg_kinds):
        raise Unsupported("it is not known what this function will be given", "Wrap it in a lambda")
    return closures.callable_value(builder, callee, list(map(convert, signature.arg_types)))


def _positions(signature: CallableType | None, bound: int, keywords: list[str]) -> list[int]:
    """The keywords' positions. Compiled, they follow each call's arguments, whose number must be fixed."""
    if not keywords:
        return []
    if signature is None or not set(keywords) <= set(signature.arg_names):
        raise Unsupported(
            "this function cannot take keywords through partial()", "Pass the arguments by position"
        )
    positions = [signature.arg_names.index(name) for name in keywords]
    kinds = signature.arg_kinds
    is_one_run = max(positions) - min(positions) + 1 == len(positions)
    if not is_one_run or any(kind != n.ARG_POS for kind in kinds[bound : min(positions)]):
        raise Unsupported(
            "partial() skips a parameter that has a default, or one between its keywords",
            "Give that parameter by keyword too",
        )
    return positions


def as_connected(builder: Builder, receiver: Expr, name: str, given: list[Expr]) -> tuple[Expr, list[Expr]]:
    """For `connect` and its like: the same, but for a partial the equal one that is connected."""
    if name not in _CONNECTING or not given:
        return receiver, given
    at = int(given[0].ty.kind == "str" or receiver.ty.without_none.kind == "object")
    if at >= len(given) or isinstance(given[at], ir.Lambda) or ir.is_primitive(given[at], "PyValues.bound"):
        return receiver, given
    handler = given[at]
    is_method = isinstance(handler, ir.Field) and not handler.stored and handler.purity is ir.Purity.STABLE
    if is_method or not builder.facts.ask(_USED):
        return receiver, given
    receiver, *given = [builder.spill(each) for each in (receiver, *given)]
    signal = ir.native("Signal", [receiver, given[0]]) if at else receiver
    given[at] = ir.primitive("PyPartials.connected", [signal, given[at]], CALLABLE, effects=True)
    return receiver, given
