"""What is known of a number's range, and the checks that it makes needless."""

import math
from dataclasses import replace

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import FLOAT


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
