"""A range that is not looped over on the spot is an object: see support/range.gd."""

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import coercion
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import INT, Ty, list_of


def bounds_of(builder: Builder, arguments: list[n.Expression]) -> list[Expr]:
    """The arguments of range()."""
    given = builder.ordered(builder.thunks(*arguments))
    bounds = [coercion.coerce(builder, coercion.number(expr), INT) for expr in given]
    if len(bounds) == 3 and not bounds[2].value:
        bounds[2] = ir.primitive("PyValues.range_step", [bounds[2]], INT)
    return bounds


def operand(builder: Builder, expression: n.Expression) -> Expr:
    """As `builder.expr`, for an operation that lets no range escape to where it has another type."""
    match expression:
        case n.CallExpr() if (
            syntax.callee_name(expression) == "builtins.range" and n.ARG_STAR not in expression.arg_kinds
        ):
            return make(bounds_of(builder, expression.args))
    return builder.expr(expression)


def backwards(builder: Builder, expression: n.Expression) -> Expr:
    return ir.method(operand(builder, expression), "backwards", [], Ty("range"))


def make(bounds: list[Expr]) -> Expr:
    return ir.primitive("PyRange.new", bounds if len(bounds) > 1 else [ir.literal(0), *bounds], Ty("range"))


def may_be_range(builder: Builder, ty: Ty) -> bool:
    """Whether what is otherwise indexed and measured natively could be a range."""
    return ty.has("range") or (ty.has("sequence", "any") and builder.facts.ask("ranges are objects"))


def items_of(builder: Builder, value: Expr) -> Expr:
    """GDScript's own range(), which a `for` does not build."""
    held = builder.reusable(value)
    return ir.native("range", [ir.field(held, name, INT) for name in ("start", "stop", "step")], list_of(INT))
