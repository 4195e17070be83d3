"""`await` and `spawn`."""

from mypy import nodes as n

from pythonscript.compiler.emit.code import Code, Prec, call
from pythonscript.compiler.model.types import ANY
from pythonscript.compiler.refusals import Unsupported

from . import engine, expressions
from .context import Context


def refuse_unawaited(code: Code) -> None:
    if code.ty.kind == "coroutine":
        raise Unsupported(
            "a compiled coroutine starts when it is called, so it cannot be kept or dropped",
            "Write `await f()` or `spawn(f())`",
        )


def await_value(cx: Context, expression: n.AwaitExpr) -> Code:
    awaited = expressions.raw(cx, expression.expr)
    result = cx.type_of(expression)
    if awaited.void:  # An engine virtual reached through super(), which does nothing.
        return awaited
    is_signal = awaited.ty.name == "Signal"
    if not is_signal and not (isinstance(expression.expr, n.CallExpr) or awaited.ty.kind == "any"):
        raise Unsupported("only a signal or a call can be awaited", "Await the call itself")
    code = Code(f"await {awaited.atom}", result, Prec.UNARY, effects=True, void=result.kind == "none")
    if not is_signal or code.void:
        return code
    code = engine.received(code) if result.has("any", "list", "dict", "tuple", "str") else code
    return call("Py.tuple", [code], result) if result.kind == "tuple" else code


def spawn(cx: Context, expression: n.CallExpr) -> Code:
    if not isinstance(expression.args[0], n.CallExpr):
        raise Unsupported("spawn() must be given a call", "Write `spawn(f(...))`")
    return expressions.statement(expressions.raw(cx, expression.args[0]).typed(ANY).text)
