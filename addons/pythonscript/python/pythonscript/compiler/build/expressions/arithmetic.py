"""Operators between numbers."""

import math
import operator as python
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pythonscript.compiler import ir
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.expressions import bounds
from pythonscript.compiler.build.values import coercion
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import FLOAT, INT, NUMBER

_FOLD: dict[str, Callable[[Any, Any], Any]] = {
    "+": python.add,
    "-": python.sub,
    "*": python.mul,
    "/": python.truediv,
    "//": python.floordiv,
    "%": python.mod,
    "**": python.pow,
    "<<": python.lshift,
    ">>": python.rshift,
    "&": python.and_,
    "|": python.or_,
    "^": python.xor,
}
_INT_HELPERS = {"/": "div", "//": "floordiv", "%": "mod", "**": "power", "<<": "lshift", ">>": "rshift"}
_FLOAT_HELPERS = {"/": "fdiv", "//": "ffloordiv", "%": "ffloormod", "**": "fpower"}


def with_value(expr: Expr, value: int | float) -> Expr:
    """Keep the spelling, but remember the value. GDScript's own folding loses a zero's sign."""
    folded = ir.literal(value)
    return replace(expr, value=value, natural=folded.natural) if expr.constant and folded.constant else folded


def of_numbers(builder: Builder, left: Expr, operator: str, right: Expr) -> Expr:
    whole = left.ty == right.ty == INT
    ty = INT if whole else FLOAT if FLOAT in (left.ty, right.ty) else NUMBER
    value = _folded(left, operator, right)
    if operator in ("&", "|", "^", "<<", ">>") and not whole:  # mypy took an int's power for Any.
        return of_numbers(
            builder, coercion.coerce(builder, left, INT), operator, coercion.coerce(builder, right, INT)
        )
    if operator in "+-*&|^":
        expr = bounds.bounded(ir.binary(left, operator, right, ty), left, operator, right)
        is_masked = operator == "&" and (left.natural or right.natural)
        return replace(expr, natural=is_masked) if value is None else with_value(expr, value)
    if operator == "/":
        return _divide(left, right, value)
    if value is not None:
        return ir.literal(value)
    if whole:
        return _int_operation(builder, left, operator, right)
    if operator == "**" and right.value == 2 and ty == FLOAT:
        return _square(left)
    if ty == FLOAT:
        return ir.primitive(f"PyNumbers.{_FLOAT_HELPERS[operator]}", [left, right], FLOAT)
    return _int_or_float(builder, left, operator, right)


def _square(base: Expr) -> Expr:
    """`passes.exceptions` tests it for overflow, where a handler could see that."""
    return replace(ir.native("pow", [base, ir.literal(2.0)], FLOAT), least=0)


def _int_or_float(builder: Builder, left: Expr, operator: str, right: Expr) -> Expr:
    left, right = builder.spill(left), builder.spill(right)
    tests = [ir.is_type(expr, "int") for expr in (left, right) if expr.ty != INT]
    tests += [ir.binary(right, ">=", ir.literal(0))] if operator == "**" and not right.natural else []
    as_int = ir.primitive(f"PyNumbers.{_INT_HELPERS[operator]}", [left, right], INT)
    otherwise = ir.primitive(f"PyNumbers.{_FLOAT_HELPERS[operator]}", [left, right], FLOAT)
    if operator == "**" and right.value == 2:
        otherwise = _square(left)
    builder.ignore("incompatible_ternary")
    return ir.choice(ir.joined("and", tests), as_int, otherwise, NUMBER)


def _folded(left: Expr, operator: str, right: Expr) -> int | float | None:
    a, b = left.value, right.value
    if not isinstance(a, int | float) or not isinstance(b, int | float):
        return None
    if operator in ("**", "<<") and isinstance(a, int) and isinstance(b, int) and b > 64 and abs(a) > 1:
        return 2**64
    try:
        value = _FOLD[operator](a, b)
    except (ArithmeticError, ValueError, TypeError):
        return None  # It is reported when it runs.
    return value if isinstance(value, int | float) else None


def _can_shift(left: Expr) -> bool:
    """The engine's parser works out such as `-absi(5) >> 1`, and objects that it is negative."""
    return left.natural or left.constant or not _is_folded(left)


def _is_folded(expr: Expr) -> bool:
    is_pure = isinstance(expr, ir.Unary | ir.Binary | ir.Choice | ir.Call) and not expr.effects
    return expr.constant or (is_pure and all(map(_is_folded, expr.operands())))


def _divide(left: Expr, right: Expr, value: float | None) -> Expr:
    is_nonzero = isinstance(right.value, int | float) and right.value != 0
    if left.ty == right.ty == INT:
        # Converting first rounds twice, which can show only in a dividend past 2**53.
        is_power_of_two = is_nonzero and isinstance(right.value, int) and math.frexp(right.value)[0] == 0.5
        if not (is_nonzero and right.natural and (left.natural or is_power_of_two)):
            return ir.primitive("PyNumbers.div", [left, right], FLOAT) if value is None else ir.literal(value)
    if not is_nonzero and bounds.least(right) <= 0:
        return ir.primitive("PyNumbers.fdiv", [left, right], FLOAT)
    expr = ir.binary(left, "/", right if left.ty == FLOAT else coercion.as_float(right), FLOAT)
    return expr if value is None else with_value(expr, value)


def _int_operation(builder: Builder, left: Expr, operator: str, right: Expr) -> Expr:
    known = right.value if isinstance(right.value, int) else None
    if operator == "%" and known and known > 0:
        expr = ir.binary(left, "%", right, INT) if left.natural else ir.native("posmod", [left, right], INT)
        return replace(expr, natural=right.natural)
    if operator == "//" and known and known > 0:
        if left.natural:
            builder.ignore("integer_division")
            return replace(ir.binary(left, "/", right, INT), natural=True)
        if known.bit_count() == 1 and _can_shift(left):
            return ir.binary(left, ">>", ir.literal(known.bit_length() - 1), INT)
    if operator in ("<<", ">>") and known is not None and 0 <= known < 63 and _can_shift(left):
        return replace(ir.binary(left, operator, right, INT), natural=left.natural and operator == ">>")
    if operator == "**" and known is not None and known < 0:
        return ir.primitive("PyNumbers.fpower", [left, right], FLOAT)
    if operator == "**" and known == 2:
        left = builder.reusable(left)
        return ir.binary(left, "*", left, INT)
    if operator == "**" and not right.natural:  # A negative power of an int is a float.
        return _int_or_float(builder, left, operator, right)
    expr = ir.primitive(f"PyNumbers.{_INT_HELPERS[operator]}", [left, right], INT)
    return replace(expr, natural=True) if operator == "%" and right.natural else expr
