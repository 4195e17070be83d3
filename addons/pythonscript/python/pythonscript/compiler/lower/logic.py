"""Truth, `and`, `or` and conditional expressions."""

from functools import partial

from mypy import nodes as n

from pythonscript.compiler.emit.code import Code, Prec, binary, call, derived, joined, literal, negated, pure
from pythonscript.compiler.emit.lines import Line
from pythonscript.compiler.model.program import is_mortal
from pythonscript.compiler.model.types import BOOL, INT, Ty, union

from . import annotations, comparisons, expressions, flows
from .context import Context


def truth(cx: Context, code: Code) -> Code:
    """Something that GDScript's `if` takes as Python's would. It need not be a bool."""
    ty = code.ty
    if any(_has_own_truth(cx, option) for option in ty.options):
        return call("PyValues.truth", [code], BOOL, effects=ty.has("object"))
    return comparisons.is_none(code, negate=True) if is_mortal(ty) and ty.solid.kind == "object" else code


def _has_own_truth(cx: Context, ty: Ty) -> bool:
    if ty.kind == "object" and ty.info:
        return ty.info.is_protocol or cx.program.may_define(ty.info, "__bool__", "__len__")
    return ty.kind in ("any", "view", "iterable")


def as_bool(test: Code) -> Code:
    if test.ty == BOOL:
        return test
    if test.ty.kind in ("str", "list", "tuple", "dict", "set", "bytes", "range"):
        return negated(derived(f"{test.atom}.is_empty()", BOOL, [test]))
    if test.ty == INT:
        return binary(test, "!=", literal(0), BOOL)
    return pure(f"not not {test.atom}", BOOL, [test], Prec.NOT)


def condition(cx: Context, expression: n.Expression, *, negate: bool = False) -> Code:
    """Lower an expression of which only the truth is used."""
    if isinstance(expression, n.UnaryExpr) and expression.op == "not":
        return condition(cx, expression.expr, negate=not negate)
    if isinstance(expression, n.OpExpr) and expression.op in ("and", "or"):
        left = condition(cx, expression.left)
        test = short_circuit(cx, left, expression.op, *cx.aside(partial(condition, cx, expression.right)))
    else:
        test = truth(cx, expressions.unnarrowed(cx, expression))
    return negated(test) if negate else test


def short_circuit(cx: Context, left: Code, operator: str, lines: list[Line], right: Code) -> Code:
    """Join two tests, of which the second may need statements that must not always run."""
    if not lines:
        return joined(operator, [left, right])
    result = cx.new_local("holds", BOOL)
    cx.assign(result, as_bool(left).text)
    with cx.block(f"if {'not ' if operator == 'or' else ''}{result.mark}:"):
        cx.lines += lines
        cx.assign(result, as_bool(right).text)
    return Code(result.mark, BOOL, stable=True)


def boolean_operation(cx: Context, expression: n.OpExpr) -> Code:
    """`a or b` gives one of its operands, where GDScript gives a bool."""
    left = expressions.unnarrowed(cx, expression.left)
    lines, right = cx.aside(partial(expressions.value, cx, expression.right))
    if left.ty == BOOL and right.ty == BOOL:
        return short_circuit(cx, left, expression.op, lines, right)
    left = cx.reusable(left)
    if expression.op == "and":
        return choose(cx, truth(cx, left), (lines, right), ([], left))
    return choose(cx, truth(cx, left), ([], left), (lines, right)).typed(union([left.ty.solid, right.ty]))


def conditional(cx: Context, expression: n.ConditionalExpr) -> Code:
    test = condition(cx, expression.cond)
    wanted = cx.type_of(expression)
    branches = (expression.if_expr, expression.else_expr)
    lower = partial(flows.value_for, declared=wanted) if wanted.kind == "callable" else expressions.value
    return choose(cx, test, *(cx.aside(partial(lower, cx, branch)) for branch in branches))


def choose(cx: Context, test: Code, *branches: tuple[list[Line], Code]) -> Code:
    (lines, then), (other_lines, otherwise) = branches
    ty = union([then.ty, otherwise.ty])
    if not lines and not other_lines:
        spellings = {annotations.of_type(cx.unit, code.ty) for code in (then, otherwise)}
        if len(spellings) > 1 or any(code.constant and code.value is None for code in (then, otherwise)):
            cx.ignore("incompatible_ternary")
        text = f"{then.at(Prec.OR)} if {test.at(Prec.OR)} else {otherwise.at(Prec.TERNARY)}"
        return pure(text, ty, [test, then, otherwise], Prec.TERNARY)
    result = cx.new_local("chosen", ty)
    for header, (statements, code) in zip((f"if {test.text}:", "else:"), branches, strict=True):
        with cx.block(header):
            cx.lines += statements
            cx.assign(result, code.text)
    return Code(result.mark, ty, stable=True)
