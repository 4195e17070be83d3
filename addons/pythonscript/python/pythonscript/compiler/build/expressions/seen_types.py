"""Combining what the builder knows of a value's type with what mypy saw."""

from mypy import nodes as n
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler import ir
from pythonscript.compiler.build.analysis import narrowing
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import mappings
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.mappings import is_mapping
from pythonscript.compiler.model.types import ANY, INT, LOOSE_INT, NUMBER, after_type_test, narrow


def with_seen_type(builder: Builder, expression: n.Expression, expr: Expr, *, keep_union: bool) -> Expr:
    """`expr`, which was built from `expression`, with what mypy knows of it at that place."""
    is_number = builder.loose and expr.ty.has("float") and builder.type_of(expression) == INT
    if is_number and not builder.loose.isdisjoint(get_subexpressions(expression)):
        expr = expr.typed(LOOSE_INT)
    expr = _narrowed(builder, expression, expr, keep_union=keep_union)
    if expr.ty.maybe_float or (expr.ty.kind == "union" and any(each.maybe_float for each in expr.ty.args)):
        builder.loose.add(expression)
    return expr


def _narrowed(builder: Builder, expression: n.Expression, expr: Expr, *, keep_union: bool) -> Expr:
    if expr.void or expr.value is not None or (keep_union and expr.ty.kind == "union"):
        return expr
    if expr.ty.kind == "any" and _may_be_not_implemented(builder, expression):
        return expr
    seen = builder.type_of(expression)
    if seen is expr.ty and seen.kind in ("object", "str", "bool", "value") and not seen.args:
        return expr
    if seen.kind == "set" and seen.item == ANY and syntax.callee_name(expression) == "builtins.set":
        # After `&`, mypy takes it for a set of objects.
        return expr if builder.is_annotated else expr.typed(seen)
    if wrapped := mappings.narrowed(builder, expr, seen):
        return wrapped
    if seen.has("dict") and any(map(is_mapping, expr.ty.options)):
        return expr if seen.has("none") else expr.typed(expr.ty.without_none)
    if isinstance(expr, ir.Choice) and expr.ty.has("none") and isinstance(expression, n.ConditionalExpr):
        return expr  # mypy leaves out an arm that it takes for dead, and GDScript still checks it.
    if expr.ty.kind == "union":
        narrowing.check_use(builder, expression, expr.ty)
        is_extreme = syntax.callee_name(expression) in ("builtins.max", "builtins.min")
        if is_extreme and all(option.kind == seen.kind in ("int", "str") for option in expr.ty.options):
            return expr  # It may be an enum's member, which mypy forgets.
    if seen.kind == "int" and expr.ty.has("float") and _can_change_unseen(builder, expression):
        seen = NUMBER
    if isinstance(expression, n.RefExpr | n.IndexExpr) and _is_dynamic(builder, expression):
        return expr.typed(after_type_test(expr.ty, seen) if seen.kind != "none" else expr.ty)
    if (
        expr.ty.has("any")
        and isinstance(expression, n.CallExpr)
        and _is_given_mixed_bools(builder, expression)
    ):
        return expr.typed(after_type_test(expr.ty, seen))
    return expr.typed(narrow(expr.ty, seen))


def _may_be_not_implemented(builder: Builder, expression: n.Expression) -> bool:
    callee = expression.callee if isinstance(expression, n.CallExpr) else None
    name = callee.name if isinstance(callee, n.MemberExpr | n.SuperExpr) else ""
    return name.endswith("__") and bool(builder.program.definers[name])


def _is_given_mixed_bools(builder: Builder, site: n.CallExpr) -> bool:
    """mypy shortens `int | bool` to `int` in the result of `options.get(...)` and other generic calls."""
    owner = [site.callee.expr] if isinstance(site.callee, n.MemberExpr) else []
    return any(builder.type_of(given).mixes_bools for given in [*owner, *site.args])


def _can_change_unseen(builder: Builder, expression: n.Expression) -> bool:
    """After `self.speed = 0`, mypy takes the field for an int even across calls that assign a float."""
    if isinstance(expression, n.NameExpr) and expression.kind == n.LDEF:
        return builder.facts.ask("boxed", expression.node)
    return isinstance(expression, n.RefExpr | n.IndexExpr)


def _is_dynamic(builder: Builder, expression: n.Expression) -> bool:
    """Whether an unknown type here means `object` or Any, and not a generic class's parameter."""
    if isinstance(expression, n.MemberExpr):
        return not builder.type_of(expression.expr).without_none.args
    return (
        not isinstance(expression, n.IndexExpr)
        or builder.type_of(expression.base).without_none.kind != "object"
    )
