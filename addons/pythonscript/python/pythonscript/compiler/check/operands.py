"""A mypy plugin that keeps the true types of what stands to the right of a number's operator.

For `2 * sum(weights)` mypy first tries `int.__mul__`, typing the call as if it gave an int. That fails and
`float.__rmul__` is used, but the types of the failed attempt are the ones left on record.
"""

from collections.abc import Callable
from functools import partial

from mypy import nodes as n
from mypy.checker import TypeChecker
from mypy.operators import op_methods_to_symbols
from mypy.plugin import MethodContext, Plugin
from mypy.plugins.default import DefaultPlugin
from mypy.types import Instance, LiteralType, Type, get_proper_type

Hook = Callable[[MethodContext], Type]


class RetypeOperands(Plugin):
    def get_method_hook(self, fullname: str) -> Hook | None:
        if fullname.rpartition(".")[2] not in op_methods_to_symbols:
            return None
        # Only one plugin's hook runs, and mypy has its own for a few operators.
        return partial(_after_operator, DefaultPlugin(self.options).get_method_hook(fullname))


def _after_operator(standard: Hook | None, ctx: MethodContext) -> Type:
    left = get_proper_type(ctx.type)
    left = left.fallback if isinstance(left, LiteralType) else left
    # What stands right of any other type may need that context, as in `items + []`.
    if isinstance(left, Instance) and any(map(left.type.has_base, ("builtins.int", "builtins.float"))):
        assert isinstance(ctx.api, TypeChecker)
        for operand in _right_operands(ctx.context):
            if not isinstance(operand, n.RefExpr | n.IntExpr | n.FloatExpr):
                with ctx.api.msg.filter_errors():
                    ctx.api.expr_checker.accept(operand)
    return standard(ctx) if standard else ctx.default_return_type


def _right_operands(site: n.Context) -> list[n.Expression]:
    if isinstance(site, n.OperatorAssignmentStmt):
        return [site.rvalue]
    if isinstance(site, n.ComparisonExpr):
        return site.operands[1:]
    return [site.right] if isinstance(site, n.OpExpr) else []
