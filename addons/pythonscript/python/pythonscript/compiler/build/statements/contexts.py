"""`with`, as the `try` that it stands for."""

from collections.abc import Callable
from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.expressions import targets
from pythonscript.compiler.build.statements import raising
from pythonscript.compiler.build.values import exception_objects, logic
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import ANY, BOOL


def build_with(builder: Builder, statement: n.WithStmt, at: int = 0) -> None:
    """From its manager at that position on."""
    if at == len(statement.expr):
        return builder.block(statement.body)
    expression, target = statement.expr[at], statement.target[at]
    built = ir.Try(builder.new_local("error", ANY))
    if isinstance(expression, n.CallExpr) and syntax.callee_name(expression) == "contextlib.suppress":
        entered, suppressed = _suppress(builder, built, expression), expression.args
    else:
        suppressed = []
        manager = builder.temporary(builder.expr(expression), "manager")
        entered = _manage(builder, built, partial(_call, builder, manager, statement.is_async), target)
    builder.add(built)
    with builder.into(built.body), raising.watching_attributes(builder, suppressed):
        if target:
            targets.assign(builder, target, entered)
        build_with(builder, statement, at + 1)


def _suppress(builder: Builder, statement: ir.Try, site: n.CallExpr) -> Expr:
    classes = [
        each if syntax.class_named(each) else builder.placeholder(builder.spill(builder.expr(each)))
        for each in site.args
    ]
    raising.handler_for(builder, statement, classes)
    return ir.NULL


def _manage(
    builder: Builder, statement: ir.Try, call: Callable[..., n.Expression], target: n.Expression | None
) -> Expr:
    """Enter the manager, and have the statement leave it. Gives what `as` gets."""
    entering = call("enter")
    entered = builder.spill(builder.expr(entering)) if target else ir.NULL
    if not target:
        builder.discard(builder.raw_expr(entering))
    has_left = builder.accumulator(ir.literal(False), "has_left")
    error = ir.ref(statement.error)
    with builder.into(raising.handler_for(builder, statement, None).body):
        builder.assign(has_left, ir.literal(True))
        leaving = call("exit", exception_objects.class_of(error), error, ir.NULL)
        answer = builder.placeholder(builder.expr(leaving))
        if ir.is_null(builder.expr(answer)):
            builder.add(ir.Raise("", error))
        else:
            with builder.if_(logic.condition(builder, answer, negate=True)):
                builder.add(ir.Raise("", error))
    with builder.into(statement.final), builder.if_(ir.negated(has_left.typed(BOOL))):
        builder.discard(builder.raw_expr(call("exit", *[ir.NULL] * 3)))
    return entered


def _call(builder: Builder, manager: Expr, is_async: bool, step: str, *arguments: Expr) -> n.Expression:
    method = n.MemberExpr(builder.placeholder(manager), f"__a{step}__" if is_async else f"__{step}__")
    site = syntax.call_of(method, list(map(builder.placeholder, arguments)))
    return n.AwaitExpr(site) if is_async else site
