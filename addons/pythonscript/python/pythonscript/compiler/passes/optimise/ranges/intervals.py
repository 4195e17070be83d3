"""The interval that an int lies in, given those of the locals."""

import operator
from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import INT

MOST_STEPS = 2**53
"""No program runs long enough to count further in small steps."""
SMALL_STEP = 16

_INT = ir.NativeType("int")
_SIZED = ("list", "tuple", "dict", "set", "str")
_LONGEST = 2**40
_ARITHMETIC: dict[str, Callable[[int, int], int]] = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_EXTREMES: dict[str, Callable[[int, int], int]] = {"mini": min, "maxi": max}
_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}


class Interval(NamedTuple):
    low: int
    high: int

    def join(self, other: "Interval") -> "Interval":
        return Interval(min(self.low, other.low), max(self.high, other.high))

    def meet(self, other: "Interval") -> "Interval":
        """Code that could have neither never runs, so anything will do for it."""
        both = Interval(max(self.low, other.low), min(self.high, other.high))
        return both if both.low <= both.high else self


ANY_INT = Interval(-(2**63), 2**63 - 1)
_NATURAL = Interval(0, 2**53)

Known = dict[ir.Local, Interval]


def is_tracked(local: ir.Local | None) -> bool:
    """GDScript itself guarantees that it holds an int."""
    return local is not None and local.annotation == _INT


def interval_of(node: Expr, known: Known) -> Interval:
    if node.ty != INT:
        return ANY_INT
    if type(node.value) is int:
        return Interval(node.value, node.value)
    found = _by_operands(node, known)
    may_wrap = found.low < ANY_INT.low or found.high > ANY_INT.high
    return (ANY_INT if may_wrap else found).meet(_NATURAL if node.natural else ANY_INT)


def _by_operands(node: Expr, known: Known) -> Interval:
    match node:
        case ir.LocalRef(local, stable=True):
            return known.get(local, ANY_INT)
        case ir.MethodCall(items, "size" | "length") if items.ty.kind in _SIZED:
            return Interval(0, _LONGEST)
        case ir.Call(ir.Global("absi", None), [number]):
            low, high = interval_of(number, known)
            return Interval(max(low, -high, 0), max(-low, high))
        case ir.Choice():
            return interval_of(node.then, known).join(interval_of(node.otherwise, known))
        case (
            ir.Binary(left, name, right)
            | ir.Call(ir.Global(name, None), [left, right])
            | ir.Primitive(name, [left, right])
        ):
            return _of_operation(name, interval_of(left, known), interval_of(right, known))
    return ANY_INT


def _of_operation(name: str, left: Interval, right: Interval) -> Interval:
    if operation := _ARITHMETIC.get(name) or _EXTREMES.get(name):
        corners = [operation(*pair) for pair in product(left, right)]
        return Interval(min(corners), max(corners))
    match name:
        case "posmod" | "PyNumbers.mod" if right.low > 0:
            return Interval(0, right.high - 1)
        case "%" if left.low >= 0 and right.low > 0:
            return Interval(0, min(left.high, right.high - 1))
        case "/" | "PyNumbers.floordiv" if left.low >= 0 and right.low > 0:
            return Interval(0, left.high // right.low)
        case "&" if right.low >= 0:
            return Interval(0, right.high)
    return ANY_INT


def as_less(test: Expr, holds: bool = True) -> tuple[Expr, Expr, int] | None:
    """A comparison of ints, or its opposite, as `small + gap <= large`."""
    if not (isinstance(test, ir.Binary) and test.operator in _OPPOSITES):
        return None
    if not test.left.ty == test.right.ty == INT:
        return None
    name = test.operator if holds else _OPPOSITES[test.operator]
    small, large = (test.left, test.right) if name.startswith("<") else (test.right, test.left)
    return small, large, int(not name.endswith("="))


def given(test: Expr, holds: bool, known: Known) -> Known:
    """What is known once the test has given that result."""
    match test:
        case ir.LocalRef() if holds and interval_of(test, known).low == 0:
            return given(ir.binary(ir.literal(0), "<", test), holds, known)
        case ir.Unary("not", operand):
            return given(operand, not holds, known)
        case ir.Logical(name, tests) if (name == "and") == holds:
            for each in tests:
                known = given(each, holds, known)
            return known
    if not (less := as_less(test, holds)):
        return known
    small, large, gap = less
    below = Interval(ANY_INT.low, interval_of(large, known).high - gap)
    above = Interval(interval_of(small, known).low + gap, ANY_INT.high)
    return known | {
        side.local: interval_of(side, known).meet(limit)
        for side, limit in ((small, below), (large, above))
        if isinstance(side, ir.LocalRef) and side.stable and is_tracked(side.local)
    }
