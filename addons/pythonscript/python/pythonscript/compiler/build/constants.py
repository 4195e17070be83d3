"""Which expressions GDScript accepts in a `const`."""

from dataclasses import replace

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.refusals import Unsupported


def named_constant(name: Expr, constant: Expr, is_deferred: bool) -> Expr:
    if not is_deferred:
        return replace(
            name, ty=constant.ty, purity=ir.Purity.CONSTANT, value=constant.value, natural=constant.natural
        )
    if constant.value is None:
        return replace(name, ty=constant.ty, purity=ir.Purity.STABLE)
    return ir.literal(constant.value).typed(constant.ty)


def constant_of(builder: Builder, variable: n.Var) -> Expr | None:
    """The value of a module variable that can be a GDScript `const`."""
    initial = builder.program.values.get(variable)
    return as_constant(builder, initial) if initial and builder.program.assignments[variable] == 1 else None


def as_constant(builder: Builder, expression: n.Expression) -> Expr | None:
    """Only the result's type and value are of use, since it may name what this module has not loaded."""
    known = builder.unit.constants
    if expression not in known:
        known[expression] = None
        if not isinstance(expression, n.ListExpr | n.DictExpr | n.LambdaExpr):
            trial = builder.sibling(unit=builder.unit.fresh())
            try:
                expr = build_constant(trial, expression)
            except Unsupported:
                return None  # It is reported where it is built in earnest.
            known[expression] = expr if expr.constant and not trial.statements else None
    return known[expression]


def build_constant(builder: Builder, expression: n.Expression) -> Expr:
    """Build the value of a `const`, in which every Array is read-only and so already a tuple."""
    builder.in_constant = True
    try:
        return builder.expr(expression)
    finally:
        builder.in_constant = False
