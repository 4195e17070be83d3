"""`await` and `spawn`."""

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build.builder import Builder, unconverted
from pythonscript.compiler.build.engine import edge
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.refusals import Unsupported


def _awaited(call: Expr) -> Expr:
    return call if call.void else ir.Await(unconverted(call), purity=ir.Purity.IMPURE)


def _spawned(call: Expr) -> Expr:
    started = ir.void(unconverted(call))
    return started if isinstance(started, ir.Nothing) else ir.void(ir.Spawn(started))


def await_value(builder: Builder, expression: n.AwaitExpr) -> Expr:
    if isinstance(expression.expr, n.CallExpr):
        builder.starters[expression.expr.callee] = _awaited
    converted = builder.raw_expr(expression.expr)
    awaited = unconverted(converted)
    result = builder.type_of(expression)
    if expression not in builder.program.types and awaited.ty.kind == "coroutine":
        result = awaited.ty.args[-1]
    if awaited.void:  # An engine virtual reached through super(), which does nothing.
        return awaited
    is_signal = awaited.ty.name == "Signal"
    if not is_signal and not (isinstance(expression.expr, n.CallExpr) or awaited.ty.kind == "any"):
        raise Unsupported("only a signal or a call can be awaited", "Await the call itself")
    expr: Expr = ir.Await(awaited, ty=result, purity=ir.Purity.IMPURE, void=result.kind == "none")
    if (not is_signal and awaited is converted) or expr.void:
        return expr
    expr = edge.from_engine(expr) if result.has("any", "list", "dict", "tuple", "str") else expr
    return ir.primitive("Py.tuple", [expr], result) if result.kind == "tuple" else expr


def spawn(builder: Builder, expression: n.CallExpr) -> Expr:
    if not isinstance(expression.args[0], n.CallExpr):
        raise Unsupported("spawn() must be given a call", "Write `spawn(f(...))`")
    builder.starters[expression.args[0].callee] = _spawned
    call = builder.raw_expr(expression.args[0])
    if isinstance(call, ir.LocalRef | ir.Choice):
        builder.discard(call)
        return ir.NOTHING
    return _spawned(call)
