"""The statements of mypy's tree. Its own visitors are compiled, and cannot be extended."""

from collections.abc import Iterator

from mypy import nodes as n

_PARTS = ("defs", "body", "else_body", "bodies", "handlers", "finally_body", "items", "impl", "func")
_SIMPLE = (n.AssignmentStmt, n.ExpressionStmt, n.ReturnStmt, n.ImportFrom)
"""The commonest of those that have none of the parts."""


def statements(root: object) -> Iterator[n.Statement]:
    """All of them in order, however deep in functions and classes."""
    pending = [root]
    while pending:
        node = pending.pop()
        if isinstance(node, list):
            pending += reversed(node)
        elif isinstance(node, (n.Statement, n.MypyFile)):
            if isinstance(node, n.Statement):
                yield node
            if not isinstance(node, _SIMPLE):
                pending += filter(None, [getattr(node, part, None) for part in reversed(_PARTS)])


def targets(statement: n.Statement) -> Iterator[n.RefExpr]:
    """The names and attributes that a statement assigns to."""
    match statement:
        case n.AssignmentStmt():
            yield from _leaves([*statement.lvalues])
        case n.OperatorAssignmentStmt():
            yield from _leaves([statement.lvalue])
        case n.ForStmt():
            yield from _leaves([statement.index])
        case n.WithStmt():
            yield from _leaves([*statement.target])


def _leaves(patterns: list[n.Expression | None]) -> Iterator[n.RefExpr]:
    for pattern in patterns:
        if isinstance(pattern, n.TupleExpr | n.ListExpr):
            yield from _leaves([*pattern.items])
        elif isinstance(pattern, n.StarExpr):
            yield from _leaves([pattern.expr])
        elif isinstance(pattern, n.RefExpr):
            yield pattern
