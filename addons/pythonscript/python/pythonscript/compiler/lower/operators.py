"""Arithmetic and the other unary and binary operators."""

import math
import operator as python
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from mypy import nodes as n
from mypy.constant_fold import constant_fold_expr
from mypy.operators import op_methods, reverse_op_methods

from pythonscript.compiler.emit.code import Code, Prec, binary, call, derived, literal, negated, pure
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import ANY, BOOL, FLOAT, INT, NUMBER, STR, Ty, list_of, union
from pythonscript.compiler.refusals import Unsupported

from . import dispatch, expressions, flows, keys, logic, loops, method_calls, sets, shortcuts, strings
from .context import Context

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
ANY_OPERATORS = ("+", "-", "*", "/", "//", "%", "**")
_UNARY_METHODS = {"-": "__neg__", "+": "__pos__", "~": "__invert__"}


def lower(cx: Context, expression: n.OpExpr | n.UnaryExpr) -> Code:
    try:
        if isinstance(expression, n.UnaryExpr):
            return _unary(cx, expression)
        if expression.op == "%" and cx.type_of(expression.left).kind == "str":
            return strings.percent_operation(cx, expression.left, expression.right)
        left, right = cx.ordered(expressions.later(cx, expression.left, expression.right))
        return apply(cx, left, expression.op, right)
    except Unsupported as error:
        # Only a step may be too large, as in 2**63 - 1.
        whole = (
            constant_fold_expr(expression, cx.unit.module.source.module)
            if "64 bits" in error.reason
            else None
        )
        if not isinstance(whole, int | float):
            raise
        return literal(whole)


def _unary(cx: Context, expression: n.UnaryExpr) -> Code:
    if expression.op == "not":
        return negated(logic.condition(cx, expression.expr))
    operand = expressions.value(cx, expression.expr)
    if _is_project_object(cx, operand.ty):
        return special_method(cx, operand, _UNARY_METHODS[expression.op])
    operand = number(operand)
    if expression.op == "+":
        return operand
    code = pure(f"{expression.op}{operand.atom}", operand.ty, [operand], Prec.UNARY)
    if isinstance(operand.value, int | float):
        return _known(code, -operand.value if expression.op == "-" else ~int(operand.value))
    return code


def number(code: Code) -> Code:
    """A bool as the int that arithmetic takes it for. Also forgets that an int is an IntEnum's."""
    ty = code.ty
    if isinstance(code.value, bool):
        return literal(int(code.value))
    if ty.is_number and not ty.has("float") and (ty.has("bool") or not all(o.is_exact for o in ty.options)):
        return replace(pure(f"int({code.text})", INT, [code]), natural=ty == BOOL)
    if ty.is_number and (ty.has("bool") or any(option.maybe_bool for option in ty.options)):
        return call("PyValues.number", [code], NUMBER)
    if ty.is_number and (ty.kind == "union" or ty.info):
        return code.typed(NUMBER if ty.has("float") else INT)
    return code


def as_float(code: Code) -> Code:
    if isinstance(code.value, int) and code.text.lstrip("-").isdigit():
        return literal(float(code.value))
    value = float(code.value) if isinstance(code.value, int | float) else None
    return code if code.ty == FLOAT else replace(pure(f"float({code.text})", FLOAT, [code]), value=value)


def _known(code: Code, value: int | float) -> Code:
    """Keep the spelling, but remember the value. GDScript's own folding loses a zero's sign."""
    folded = literal(value)
    return replace(code, value=value, natural=folded.natural) if code.constant and folded.constant else folded


def _is_project_object(cx: Context, ty: Ty) -> bool:
    return all(option.kind == "object" and cx.program.owns(option.info) for option in ty.options)


def special_method(cx: Context, receiver: Code, name: str, *operands: Code) -> Code:
    if not all(option.info and cx.program.defines(option.info, name) for option in receiver.ty.solid.options):
        raise Unsupported(
            f"`{receiver.ty}` does not define `{name}`", "Define it, or convert the value first"
        )
    owner = cx.given(receiver)
    site = syntax.call_of(n.MemberExpr(owner, name), list(map(cx.given, operands)))
    return method_calls.method_call(cx, site, owner, name)


def _accepts(cx: Context, receiver: Ty, name: str) -> bool:
    return _is_project_object(cx, receiver) and all(
        o.info and cx.program.defines(o.info, name) for o in receiver.options
    )


def apply(cx: Context, left: Code, operator: str, right: Code) -> Code:
    method = op_methods[operator]
    if _accepts(cx, left.ty, method):
        return special_method(cx, left, method, right)
    if _accepts(cx, right.ty, reverse_op_methods[method]):
        left, right = cx.sequence([([], left), ([], right)], any_order=True)
        return special_method(cx, right, reverse_op_methods[method], left)
    if left.ty == right.ty == BOOL and operator in "&|^":
        return pure(f"bool({binary(number(left), operator, number(right), INT).text})", BOOL, [left, right])
    if left.ty.is_number and right.ty.is_number:
        return _arithmetic(cx, number(left), operator, number(right))
    if left.ty.has("value") or right.ty.has("value"):
        return _of_values(cx, number(left), operator, number(right))
    if code := _of_collections(cx, left, operator, right) or _of_unknown(left, operator, right):
        return code
    if (
        is_unknown(left.ty, right.ty)
        and operator in ("&", "|", "^", "<<", ">>")
        and INT in (left.ty, right.ty)
    ):
        return _arithmetic(cx, left, operator, right)
    if is_unknown(left.ty, right.ty) and operator in ANY_OPERATORS:
        return dispatch.operate(left, method, right)
    raise Unsupported(
        f"`{operator}` between `{left.ty}` and `{right.ty}` cannot be compiled",
        "Give each operand one definite type, by an annotation or a conversion",
    )


def is_unknown(*types: Ty) -> bool:
    """Whether only the running program can tell what an operator between these means."""
    is_collection = any(
        ty.has("set", "view", "dict") or any(map(flows.is_named_tuple, ty.options)) for ty in types
    )
    return not is_collection and any(ty.kind in ("any", "union") for ty in types)


def _arithmetic(cx: Context, left: Code, operator: str, right: Code) -> Code:
    whole = left.ty == right.ty == INT
    ty = INT if whole else FLOAT if FLOAT in (left.ty, right.ty) else NUMBER
    value = _folded(left, operator, right)
    if operator in ("&", "|", "^", "<<", ">>") and not whole:  # mypy took an int's power for Any.
        return _arithmetic(cx, flows.store(cx, left, INT), operator, flows.store(cx, right, INT))
    if operator in "+-*&|^":
        code = shortcuts.bounded(binary(left, operator, right, ty), left, operator, right)
        is_masked = operator == "&" and (left.natural or right.natural)
        return replace(code, natural=is_masked) if value is None else _known(code, value)
    if operator == "/":
        return _divide(cx, left, right, value)
    if value is not None:
        return literal(value)
    if whole:
        return _int_operation(cx, left, operator, right)
    if operator == "**" and right.value == 2 and ty == FLOAT:
        return replace(call("pow", [left, right], FLOAT), least=0)
    if ty == FLOAT:
        return call(f"PyNumbers.{_FLOAT_HELPERS[operator]}", [left, right], FLOAT)
    return _int_or_float(cx, left, operator, right)


def _int_or_float(cx: Context, left: Code, operator: str, right: Code) -> Code:
    left, right = cx.hold(left), cx.hold(right)
    tests = [f"{code.text} is int" for code in (left, right) if code.ty != INT]
    tests += [f"{right.text} >= 0"] if operator == "**" and not right.natural else []
    as_int, otherwise = (
        f"PyNumbers.{names[operator]}({left.text}, {right.text})" for names in (_INT_HELPERS, _FLOAT_HELPERS)
    )
    cx.ignore("incompatible_ternary")
    return Code(f"{as_int} if {' and '.join(tests)} else {otherwise}", NUMBER, Prec.TERNARY)


def _folded(left: Code, operator: str, right: Code) -> int | float | None:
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


def _divide(cx: Context, left: Code, right: Code, value: float | None) -> Code:
    is_nonzero = isinstance(right.value, int | float) and right.value != 0
    if left.ty == right.ty == INT:
        # Converting first rounds twice, which can show only in a dividend past 2**53.
        is_power_of_two = is_nonzero and isinstance(right.value, int) and math.frexp(right.value)[0] == 0.5
        if not (is_nonzero and right.natural and (left.natural or is_power_of_two)):
            return call("PyNumbers.div", [left, right], FLOAT) if value is None else literal(value)
    if not is_nonzero and shortcuts.least(right) <= 0:
        return shortcuts.checked(cx, "fdiv", left, right, FLOAT)
    code = binary(left, "/", right if left.ty == FLOAT else as_float(right), FLOAT)
    return code if value is None else _known(code, value)


def _int_operation(cx: Context, left: Code, operator: str, right: Code) -> Code:
    known = right.value if isinstance(right.value, int) else None
    if operator == "%" and known and known > 0:
        code = binary(left, "%", right, INT) if left.natural else call("posmod", [left, right], INT)
        return replace(code, natural=right.natural)
    if operator == "//" and known and known > 0:
        if left.natural:
            cx.ignore("integer_division")
            return replace(binary(left, "/", right, INT), natural=True)
        if known.bit_count() == 1:
            return binary(left, ">>", literal(known.bit_length() - 1), INT)
    if operator in ("<<", ">>") and known is not None and 0 <= known < 63:
        return replace(binary(left, operator, right, INT), natural=left.natural and operator == ">>")
    if operator == "**" and known is not None and known < 0:
        return call("PyNumbers.fpower", [left, right], FLOAT)
    if operator == "**" and known == 2:
        left = cx.reusable(left)
        return binary(left, "*", left, INT)
    if operator == "**" and not right.natural:  # A negative power of an int is a float.
        return _int_or_float(cx, left, operator, right)
    return shortcuts.checked(cx, _INT_HELPERS[operator], left, right, INT)


def _of_values(cx: Context, left: Code, operator: str, right: Code) -> Code:
    if operator not in "+-*/%" or operator in ("**", "//"):
        raise Unsupported(f"the engine's types have no `{operator}`", "Use their methods")
    vector = left.ty if left.ty.kind == "value" else right.ty
    if vector.name.endswith("i") and operator in "/%" and right.ty != FLOAT and not right.value:
        right = call("PyValues.divisor", [right], right.ty)
    if vector.name.endswith("i"):
        # mypy takes the result for a float vector, which it is only if the factor really is a float.
        left, right = (
            call("PyValues.expect", [code, Code("TYPE_FLOAT", INT)], FLOAT) if code.ty == NUMBER else code
            for code in (left, right)
        )
    if vector.name.endswith("i") and operator == "/":
        cx.ignore("integer_division")
    is_same_type = not vector.name.endswith("i") and (
        left.ty == right.ty or left.ty.is_number or right.ty.is_number
    )
    return binary(left, operator, right, vector if is_same_type else ANY)


def _of_collections(cx: Context, left: Code, operator: str, right: Code) -> Code | None:
    if operator == "*" and left.ty.is_number:
        right, left = cx.sequence([([], left), ([], right)], any_order=True)
    if flows.is_named_tuple(left.ty) or flows.is_named_tuple(right.ty):
        return None
    kinds = {option.kind for option in left.ty.options}
    kind = kinds.pop() if len(kinds) == 1 else "any"
    ty = STR if kind == "str" else Ty(kind, (union([left.ty.item, right.ty.item]),))
    if operator == "+" and kind in ("str", "bytes", "list", "tuple") and right.ty.has(kind):
        code = binary(left.plain, "+", right.plain, left.ty if kind == "bytes" else ty)
        return code if kind == "str" else _tagged(replace(code, constant=False, stable=False))
    if operator == "*" and kind in ("str", "bytes", "list", "tuple") and right.ty.is_number:
        helper = "PyText.repeat" if kind == "str" else "PyLists.repeat"
        ty = STR if kind == "str" else left.ty if kind == "bytes" else Ty(kind, (left.ty.item,))
        return _tagged(call(helper, [left.plain, number(right)], ty))
    if operator == "%" and kind == "str":
        return strings.percent(cx, left, right)
    if operator == "|" and kind == "dict":
        copy = derived(f"{left.atom}.duplicate()", left.ty, [left])
        if not keys.is_exact(cx, left.ty.item, right.ty.item):
            return call("PyDicts.update", [copy, right], left.ty)
        left, right = cx.sequence([([], left), ([], right)], any_order=True)
        return derived(f"{left.atom}.merged({right.text}, true)", left.ty, [left, right])
    if operator in sets.OPERATORS and kind in ("set", "view"):
        other = right if right.ty.kind == "set" else loops.array_of(cx, cx.given(right), ordered=False)
        return sets.combine(cx, left, sets.OPERATORS[operator], [other.typed(list_of(right.ty.item))])
    return None


def _tagged(code: Code) -> Code:
    return call("Py.tuple", [code], code.ty) if code.ty.kind == "tuple" else code


def _of_unknown(left: Code, operator: str, right: Code) -> Code | None:
    """One operand is Any, but the other leaves only one thing that the operator could mean."""
    other = right if left.ty == ANY else left if right.ty == ANY else None
    if other is None:
        return None
    if operator == "+" and other.ty == STR:
        return binary(left, "+", right, STR)
    if (operator in "+-" and other.ty.is_number) or (operator == "*" and other.ty == FLOAT):
        left, right = (call("PyValues.number", [c], ANY) if c.ty == ANY else number(c) for c in (left, right))
        return binary(left, operator, right, ANY)
    return None
