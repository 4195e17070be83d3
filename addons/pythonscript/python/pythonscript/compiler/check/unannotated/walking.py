"""The statements of mypy's tree. Its own visitors are compiled, and cannot be extended."""

from collections.abc import Iterator

from mypy import nodes as n

_PARTS = ("defs", "body", "else_body", "bodies", "handlers", "finally_body", "items", "impl", "func")


def statements(node: object) -> Iterator[n.Statement]:
    """All of them, however deep in functions and classes."""
    if isinstance(node, list):
        for item in node:
            yield from statements(item)
    elif isinstance(node, n.Statement | n.MypyFile):
        if isinstance(node, n.Statement):
            yield node
        for part in _PARTS:
            if inner := getattr(node, part, None):
                yield from statements(inner)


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
