"""What is known of a number's range, and the checks that it makes needless."""

import math
from dataclasses import replace

from pythonscript.compiler import ir
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import FLOAT, INT, Ty


def least(expr: Expr) -> float:
    """What a number is known never to be below. It may still be NaN."""
    if isinstance(expr.value, int | float) and not math.isnan(expr.value):
        return expr.value
    return 0 if expr.natural else expr.least


def bounded(result: Expr, left: Expr, operator: str, right: Expr) -> Expr:
    """A float sum or product with its lower bound. An int has none, because it may wrap round."""
    if result.ty != FLOAT or operator not in "+*":
        return result
    if least(left) >= 0 and least(right) >= 0:
        return replace(result, least=max(least(left), least(right)) if operator == "+" else 0)
    is_square = operator == "*" and ir.same(left, right) and not left.effects
    is_square = is_square and not any(isinstance(part, ir.CALLS) for part in ir.walk(left))
    return replace(result, least=0) if is_square else result


def checked(builder: Builder, helper: str, left: Expr, right: Expr, ty: Ty) -> Expr:
    """A call of a helper. In a loop, where a call costs more than the arithmetic, only for the odd cases."""
    is_typed = right.ty == ty and left.ty in (INT, ty)
    is_folded = right.value == 0 or (left.constant and right.constant)  # The parser would do the dividing.
    if not builder.break_flags or helper not in ("fdiv", "floordiv", "mod") or not is_typed or is_folded:
        return ir.primitive(f"PyNumbers.{helper}", [left, right], ty)
    if helper == "floordiv":
        builder.ignore("integer_division")
    left, right = builder.sequence(
        [builder.detached(lambda: builder.reusable(left)), builder.detached(lambda: builder.reusable(right))]
    )
    native = ir.native("posmod", [left, right], ty) if helper == "mod" else ir.binary(left, "/", right, ty)
    tests = [ir.binary(left, ">=", ir.literal(0))] if helper == "floordiv" else []
    if helper == "fdiv":
        tests.append(ir.binary(right, "!=", ir.literal(0.0)))
    elif not (tests and isinstance(right, ir.Const) and least(right) > 0):
        tests.append(ir.binary(right, ">", ir.literal(0)))
    return ir.choice(
        ir.joined("and", tests), native, ir.primitive(f"PyNumbers.{helper}", [left, right], ty), ty
    )
