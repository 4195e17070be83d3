"""Unary and binary operators: decides what each means for its operands' types."""

import re
from dataclasses import replace
from functools import partial

from mypy import nodes as n
from mypy.constant_fold import constant_fold_expr
from mypy.operators import op_methods, reverse_op_methods

from pythonscript.compiler import ir
from pythonscript.compiler.build.analysis import equality
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.expressions import arithmetic
from pythonscript.compiler.build.values import coercion, flags, logic, sets, special_methods, strings
from pythonscript.compiler.check.stdlib_index import is_library
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.memo import remembered
from pythonscript.compiler.model.program import Program
from pythonscript.compiler.model.special_methods import always_answers, may_go_first, may_have
from pythonscript.compiler.model.types import (
    ANY,
    BOOL,
    FLOAT,
    INT,
    NUMBER,
    STR,
    Kind,
    Ty,
    is_named_tuple,
    union,
)
from pythonscript.compiler.refusals import Unsupported

_BITWISE = ("&", "|", "^", "<<", ">>")
_SEQUENCES: tuple[Kind, ...] = ("str", "bytes", "list", "tuple")
_UNARY_METHODS = {"-": "__neg__", "+": "__pos__", "~": "__invert__"}


def build_operation(builder: Builder, expression: n.OpExpr | n.UnaryExpr) -> Expr:
    try:
        if isinstance(expression, n.UnaryExpr):
            return _unary(builder, expression)
        if expression.op == "%" and builder.type_of(expression.left).kind == "str":
            return strings.percent_operation(builder, expression.left, expression.right)
        left, right = builder.ordered(builder.thunks(expression.left, expression.right))
        return apply(builder, left, expression.op, right)
    except Unsupported as error:
        # Only a step may be too large, as in 2**63 - 1.
        whole = (
            constant_fold_expr(expression, builder.unit.module.source.module)
            if "64 bits" in error.reason
            else None
        )
        if not isinstance(whole, int | float):
            raise
        return ir.literal(whole)


def _unary(builder: Builder, expression: n.UnaryExpr) -> Expr:
    if expression.op == "not":
        return ir.negated(logic.condition(builder, expression.expr))
    return unary(builder, expression.op, builder.expr(expression.expr))


def unary(builder: Builder, operator: str, operand: Expr) -> Expr:
    if operator == "~" and (info := flags.class_of(operand.ty)):
        return flags.inverted(builder, operand, info)
    return special_methods.call_if_defined(
        builder, _UNARY_METHODS[operator], [operand], partial(_of_number, operator)
    )


def _of_number(operator: str, operand: Expr) -> Expr:
    operand = ir.primitive("PyAny.operand", [operand]) if operand.ty == ANY else coercion.number(operand)
    if operator == "+":
        return operand
    expr = ir.unary(operator, operand, operand.ty)
    if isinstance(operand.value, int | float):
        return arithmetic.with_value(expr, -operand.value if operator == "-" else ~int(operand.value))
    return expr


def _of_objects(builder: Builder, left: Expr, method: str, right: Expr) -> Expr | None:
    """The operator as a call of a special method, if either operand may have one."""
    program, reflected = builder.program, reverse_op_methods[method]
    if not may_have(program, left.ty, method):
        if not may_have(program, right.ty, reflected):
            return None
        if always_answers(program, right.ty, reflected):
            left, right = builder.sequence([([], left), ([], right)], any_order=True)
            return special_methods.call_special(builder, right, reflected, left)
    elif always_answers(program, left.ty, method) and not may_go_first(program, left.ty, right.ty, reflected):
        return special_methods.call_special(builder, left, method, right)
    return operate(builder, left, method, right)


def in_place(builder: Builder, left: Expr, operator: str, right: Expr) -> Expr | None:
    """`+=` and its kin, where they may differ from the plain operator."""
    method = f"__i{op_methods[operator][2:]}"
    if always_answers(builder.program, left.ty, method):
        return special_methods.call_special(builder, left, method, right)
    may_be_container = (
        is_unknown(left.ty) and not left.ty.is_number and (operator == "*" or not right.ty.is_number)
    )
    if may_be_container or may_have(builder.program, left.ty, method):
        return operate(builder, left, method, right)
    return None


def apply(builder: Builder, left: Expr, operator: str, right: Expr) -> Expr:
    method = op_methods[operator]
    if expr := flags.combined(builder, left, operator, right) or _of_objects(builder, left, method, right):
        return expr
    if left.ty == right.ty == BOOL and operator in "&|^":
        return ir.convert(ir.binary(coercion.number(left), operator, coercion.number(right), INT), BOOL)
    if left.ty.is_number and right.ty.is_number:
        return arithmetic.of_numbers(builder, coercion.number(left), operator, coercion.number(right))
    if left.ty.has("value") or right.ty.has("value"):
        if (left.ty.name + right.ty.name).endswith("i"):
            left, right = (coercion.coerce(builder, e, INT) if e.ty.maybe_float else e for e in (left, right))
        return _of_values(builder, coercion.number(left), operator, coercion.number(right))
    if expr := _of_collections(builder, left, operator, right):
        return expr
    if ANY in (left.ty, right.ty) and _catches_type_errors(builder.program):
        return operate(builder, left, method, right)
    if expr := _of_unknown(left, operator, right):
        return expr
    if is_unknown(left.ty, right.ty) and operator in _BITWISE and INT in (left.ty, right.ty):
        left, right = (ir.primitive("PyValues.number", [e]) if e.ty == ANY else e for e in (left, right))
        return arithmetic.of_numbers(builder, left, operator, right)
    if is_unknown(left.ty, right.ty):
        return operate(builder, left, method, right)
    raise Unsupported(
        f"`{operator}` between `{left.ty}` and `{right.ty}` cannot be compiled",
        "Give each operand one definite type, by an annotation or a conversion",
    )


def is_unknown(*types: Ty) -> bool:
    """Whether only the running program can tell what an operator between these means."""
    is_collection = any(ty.has("set", "view", "dict") or any(map(is_named_tuple, ty.options)) for ty in types)
    return ANY in types or (not is_collection and any(ty.kind == "union" for ty in types))


def _of_values(builder: Builder, left: Expr, operator: str, right: Expr) -> Expr:
    if operator not in "+-*/%" or operator in ("**", "//"):
        raise Unsupported(f"the engine's types have no `{operator}`", "Apply it to each component")
    vector = left.ty if left.ty.kind == "value" else right.ty
    if vector.name.endswith("i") and operator in "/%" and right.ty != FLOAT and not right.value:
        right = ir.primitive("PyValues.divisor", [right], right.ty)
    if vector.name.endswith("i"):
        # mypy takes the result for a float vector, which it is only if the factor really is a float.
        left, right = (
            ir.primitive("PyValues.expect", [expr, ir.constant("TYPE_FLOAT")], FLOAT)
            if expr.ty == NUMBER
            else expr
            for expr in (left, right)
        )
    if vector.name.endswith("i") and operator == "/":
        builder.ignore("integer_division")
    is_same_type = not vector.name.endswith("i") and (
        left.ty == right.ty or left.ty.is_number or right.ty.is_number
    )
    return ir.binary(left, operator, right, vector if is_same_type else ANY)


def _of_collections(builder: Builder, left: Expr, operator: str, right: Expr) -> Expr | None:
    if (
        operator == "*"
        and left.ty.is_number
        and len({o.kind for o in right.ty.options}) == 1
        and right.ty.has(*_SEQUENCES)
    ):
        right, left = builder.sequence([([], left), ([], right)], any_order=True)
    if is_named_tuple(left.ty) or is_named_tuple(right.ty):
        return None
    kinds = {option.kind for option in left.ty.options}
    kind = kinds.pop() if len(kinds) == 1 else "any"
    ty = STR if kind == "str" else Ty(kind, (union([left.ty.item, right.ty.item]),))
    if operator == "+" and kind in _SEQUENCES and right.ty.has(kind):
        expr = ir.binary(left.plain, "+", right.plain, left.ty if kind == "bytes" else ty)
        return expr if kind == "str" else _tagged(replace(expr, purity=ir.Purity.READS))
    if operator == "*" and kind in _SEQUENCES and right.ty.is_number:
        helper = "PyText.repeat" if kind == "str" else "PyLists.repeat"
        ty = STR if kind == "str" else left.ty if kind == "bytes" else Ty(kind, (left.ty.item,))
        return _tagged(ir.primitive(helper, [left.plain, coercion.number(right)], ty))
    if operator == "%" and kind == "str":
        return strings.percent(builder, left, right)
    if operator == "|" and kind == "dict":
        copy = ir.method(left, "duplicate", [], left.ty)
        if not equality.compares_natively(builder, left.ty.item, right.ty.item):
            return ir.primitive("PyDicts.update", [copy, right], left.ty)
        left, right = builder.sequence([([], left), ([], right)], any_order=True)
        return ir.method(left, "merged", [right, ir.literal(True)], left.ty)
    if operator in sets.OPERATORS and kind in ("set", "view"):
        return sets.combine(
            builder, left, sets.OPERATORS[operator], [sets.operand(builder, builder.placeholder(right))]
        )
    return None


def _tagged(expr: Expr) -> Expr:
    return ir.primitive("Py.tuple", [expr], expr.ty) if expr.ty.kind == "tuple" else expr


@remembered
def _catches_type_errors(program: Program) -> bool:
    """The engine's own operators are quicker, but their errors cannot be caught."""
    own = (module.source for module in program.modules.values() if not is_library(module.source.module))
    return any(re.search(r"\bexcept\b[^:]*\bTypeError\b", source.text) for source in own)


def _of_unknown(left: Expr, operator: str, right: Expr) -> Expr | None:
    """One operand is Any, but the other leaves only one thing that the operator could mean."""
    other = right if left.ty == ANY else left if right.ty == ANY else None
    if other is None:
        return None
    if operator == "+" and other.ty == STR:
        return ir.binary(left, "+", right, STR)
    if (operator in "+-" and other.ty.is_number) or (operator == "*" and other.ty == FLOAT):
        left, right = (
            ir.primitive("PyValues.number", [c], ANY) if c.ty == ANY else coercion.number(c)
            for c in (left, right)
        )
        return ir.binary(left, operator, right, ANY)
    return None


def operate(builder: Builder, left: Expr, method: str, right: Expr) -> Expr:
    """Leaves the choice to the running program. `method` is the operator's, such as `__add__`."""
    name = method.strip("_")
    plain = name.removeprefix("i")
    for asked, operand in ((name, right), (plain, right), (f"r{plain}", left)):
        special_methods.note_operands(builder, f"__{asked}__", operand)
        if any(not is_library(info.module_name) for info in builder.program.definers_of(f"__{asked}__")):
            builder.facts.tell("class names")  # For the TypeError.
    return ir.primitive("PyAny.operate", [left, ir.literal(name), right], ANY, effects=True)
