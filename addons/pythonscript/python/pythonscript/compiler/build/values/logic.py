"""Truth, `and`, `or` and conditional expressions."""

from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import native_types
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import displays, ranges
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.program import is_freeable
from pythonscript.compiler.model.stdlib import is_library_class
from pythonscript.compiler.model.types import BOOL, INT, Ty, union


def truth(builder: Builder, expr: Expr) -> Expr:
    """Something that GDScript's `if` takes as Python's would. It need not be a bool."""
    ty = expr.ty
    for name, result in (("__bool__", BOOL), ("__len__", INT)) if is_library_class(ty) else ():
        if ty.info and builder.program.defines(ty.info, name):
            return ir.method(expr, name, [], result)
    if any(_has_own_truth(builder, option) for option in ty.options):
        return ir.primitive("PyValues.truth", [expr], BOOL, effects=ty.has("object"))
    return is_none(expr, negate=True) if is_freeable(ty) and ty.without_none.kind == "object" else expr


def _has_own_truth(builder: Builder, ty: Ty) -> bool:
    if ty.kind == "object" and ty.info:
        return (
            ty.info.is_protocol
            or ty.info.has_base("enum.Flag")
            or builder.program.may_define(ty.info, "__bool__", "__len__")
        )
    return ty.kind in ("any", "view", "iterable") or ranges.may_be_range(builder, ty)


def as_bool(test: Expr) -> Expr:
    if test.ty == BOOL:
        return test
    if test.ty.kind in ("str", "list", "tuple", "dict", "set", "bytes"):
        return ir.negated(ir.method(test, "is_empty", [], BOOL))
    if test.ty == INT:
        return ir.binary(test, "!=", ir.literal(0), BOOL)
    return ir.Truth(test, ty=BOOL, purity=ir.Purity.CONSTANT)


def condition(builder: Builder, expression: n.Expression, *, negate: bool = False) -> Expr:
    """Build an expression of which only the truth is used."""
    if isinstance(expression, n.UnaryExpr) and expression.op == "not":
        return condition(builder, expression.expr, negate=not negate)
    if isinstance(expression, n.OpExpr) and expression.op in ("and", "or"):
        left = condition(builder, expression.left)
        test = short_circuit(
            builder, left, expression.op, *builder.detached(partial(condition, builder, expression.right))
        )
    else:
        test = truth(builder, displays.unnarrowed(builder, expression))
    return ir.negated(test) if negate else test


def short_circuit(
    builder: Builder, left: Expr, operator: str, statements: list[ir.Stmt], right: Expr
) -> Expr:
    """Join two tests, of which the second may need statements that must not always run."""
    if not statements:
        return ir.joined(operator, [left, right])
    result = builder.new_local("holds", BOOL)
    builder.assign(result, as_bool(left))
    with builder.if_(ir.negated(ir.ref(result, BOOL)) if operator == "or" else ir.ref(result, BOOL)):
        builder.statements += statements
        builder.assign(result, as_bool(right))
    return ir.ref(result, BOOL)


def boolean_operation(builder: Builder, expression: n.OpExpr) -> Expr:
    """`a or b` gives one of its operands, where GDScript gives a bool."""
    left = displays.unnarrowed(builder, expression.left)
    statements, right = builder.detached(partial(builder.expr, expression.right))
    if left.ty == BOOL and right.ty == BOOL:
        return short_circuit(builder, left, expression.op, statements, right)
    left = builder.reusable(left)
    if expression.op == "and":
        return choose(builder, truth(builder, left), (statements, right), ([], left))
    return choose(builder, truth(builder, left), ([], left), (statements, right)).typed(
        union([left.ty.without_none, right.ty])
    )


def conditional(builder: Builder, expression: n.ConditionalExpr) -> Expr:
    test = condition(builder, expression.cond)
    wanted = builder.type_of(expression)
    branches = (expression.if_expr, expression.else_expr)
    build = partial(builder.expr_as, declared=wanted) if wanted.kind == "callable" else builder.expr
    return choose(builder, test, *(builder.detached(partial(build, branch)) for branch in branches))


def choose(builder: Builder, test: Expr, *branches: tuple[list[ir.Stmt], Expr]) -> Expr:
    (statements, then), (other_statements, otherwise) = branches
    ty = union([then.ty, otherwise.ty])
    if not statements and not other_statements:
        spellings = {native_types.of_type(builder.unit, expr.ty) for expr in (then, otherwise)}
        if len(spellings) > 1 or any(expr.constant and expr.value is None for expr in (then, otherwise)):
            builder.ignore("incompatible_ternary")
        return ir.choice(test, then, otherwise, ty)
    result = builder.new_local("chosen", ty)
    with builder.if_(test):
        builder.statements += statements
        builder.assign(result, then)
    with builder.else_():
        builder.statements += other_statements
        builder.assign(result, otherwise)
    return ir.ref(result, ty)


def maybe_not(test: Expr, negate: bool) -> Expr:
    return ir.negated(test) if negate else test


def native_equal(left: Expr, right: Expr, negate: bool) -> Expr:
    return ir.binary(left.plain, "!=" if negate else "==", right.plain, BOOL)


def is_none(expr: Expr, *, negate: bool = False) -> Expr:
    if is_freeable(expr.ty) or expr.ty.has("any"):
        return maybe_not(ir.primitive("PyValues.is_none", [expr], BOOL), negate)
    return native_equal(expr, ir.NULL, negate)
