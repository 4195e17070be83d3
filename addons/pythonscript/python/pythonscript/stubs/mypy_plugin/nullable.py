"""An engine object is optional exactly where a script tests it for None.

Nearly any object from the engine may be null, and scripts rightly test few of them. The stubs say
`Node`, so that leaving the test out is no error. But mypy would then take `if parent is None:` for
dead code and skip it, so the value being tested is widened to `Node | None`.
"""

from collections.abc import Iterator

from mypy.checker import TypeChecker
from mypy.literals import literal_hash
from mypy.nodes import (
    AssignmentExpr,
    AssignmentStmt,
    Block,
    ComparisonExpr,
    Context,
    Expression,
    FuncItem,
    MemberExpr,
    NameExpr,
    Statement,
    Var,
    WhileStmt,
)
from mypy.plugin import AttributeContext, CheckerPluginInterface, FunctionContext, MethodContext
from mypy.server.subexpr import get_subexpressions
from mypy.types import Instance, NoneType, Type, UnionType, get_proper_type
from mypy.types_utils import is_overlapping_none


def is_engine_object(candidate: Type) -> bool:
    proper = get_proper_type(candidate)
    return isinstance(proper, Instance) and proper.type.has_base("godot.Object")


def is_none(expression: Expression) -> bool:
    return isinstance(expression, NameExpr) and expression.name == "None"


class NullableObjects:
    def __init__(self) -> None:
        self._tested: dict[FuncItem, dict[Context, Expression | None]] = {}

    def call_type(self, ctx: FunctionContext | MethodContext) -> Type:
        return self._widened(ctx.default_return_type, ctx.context, ctx.api)

    def attribute_type(self, ctx: AttributeContext) -> Type:
        if ctx.is_lvalue:
            return ctx.default_attr_type
        return self._widened(ctx.default_attr_type, ctx.context, ctx.api)

    def _widened(self, declared: Type, expression: Context, checker: CheckerPluginInterface) -> Type:
        assert isinstance(checker, TypeChecker)
        function = checker.scope.top_level_function()
        if function is None or not is_engine_object(declared):
            return declared
        if function not in self._tested:
            self._tested[function] = _tested_values(function)
        tested = self._tested[function]
        if expression in tested and _may_hold_none(tested[expression], checker):
            return UnionType([declared, NoneType()])
        return declared


def _may_hold_none(target: Expression | None, checker: TypeChecker) -> bool:
    if target is None:
        return True
    variable = target.node if isinstance(target, NameExpr) else None
    if isinstance(target, MemberExpr):
        owner = get_proper_type(checker.lookup_type_or_none(target.expr))
        symbol = owner.type.get(target.name) if isinstance(owner, Instance) else None
        # A field keeps its type beyond this function, so only one declared optional is widened.
        variable = symbol.node if symbol is not None and symbol.type is not None else None
    return isinstance(variable, Var) and (variable.type is None or is_overlapping_none(variable.type))


def _tested_values(function: FuncItem) -> dict[Context, Expression | None]:
    """Each expression whose value is tested for None, with the variable it goes through, if any."""
    expressions = get_subexpressions(function.body)
    operands = _none_operands(expressions)
    tested: dict[Context, Expression | None] = dict.fromkeys(operands)
    for operand in operands:
        if isinstance(operand, AssignmentExpr):
            tested[operand.value] = operand.target
    if not operands:
        return tested
    for assignment, loop_tests in _assignments(function.body, []):
        target = assignment.lvalues[0]
        key = literal_hash(target)
        end = (assignment.end_line or assignment.line, assignment.end_column or 0)
        later = [e for e in expressions if _position(e) >= end and literal_hash(e) == key]
        next_use = min(later, key=_position, default=None)
        if next_use in operands or any(literal_hash(test) == key for test in loop_tests):
            tested[assignment.rvalue] = target
    return tested


def _position(node: Context) -> tuple[int, int]:
    return node.line, node.column


def _none_operands(expressions: list[Expression]) -> list[Expression]:
    comparisons = (e for e in expressions if isinstance(e, ComparisonExpr))
    pairs = (pair for comparison in comparisons for pair in comparison.pairwise())
    return [right if is_none(left) else left for _, left, right in pairs if is_none(left) or is_none(right)]


def _assignments(
    statement: Statement, loop_tests: list[Expression]
) -> Iterator[tuple[AssignmentStmt, list[Expression]]]:
    """Each assignment, with what the `while` loops around it test for None."""
    if isinstance(statement, AssignmentStmt):
        yield statement, loop_tests
    if isinstance(statement, WhileStmt):
        loop_tests = [*loop_tests, *_none_operands(get_subexpressions(statement.expr))]
    for field in ("body", "else_body", "bodies"):
        inner: list[Statement] | Block | None = getattr(statement, field, None)
        for child in [inner] if isinstance(inner, Block) else inner or []:
            yield from _assignments(child, loop_tests)
