"""Which statements of a module can run before the modules of its import cycle have."""

from collections.abc import Iterator

from mypy import nodes as n
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler.model import syntax

from . import records
from .context import Unit


def is_self_contained(unit: Unit, statement: n.Statement) -> bool:
    """Whether it only defines names, without running the project's code or reading its other modules."""
    if isinstance(statement, n.ClassDef):
        return all(is_self_contained(unit, inner) for inner in statement.defs.body)
    if function := syntax.function_of(statement):
        return all(_is_inert(unit, part) for part in _defaults(function))
    if isinstance(statement, n.AssignmentStmt):
        return all(_is_inert(unit, part) for part in get_subexpressions(statement))
    return isinstance(statement, n.ImportBase) or syntax.is_filler(statement)


def _defaults(function: n.FuncDef) -> Iterator[n.Expression]:
    for argument in function.arguments:
        yield from get_subexpressions(argument.initializer) if argument.initializer else []


def _is_inert(unit: Unit, expression: n.Expression) -> bool:
    node = expression.node if isinstance(expression, n.RefExpr) else None
    if node is None or isinstance(node, n.MypyFile):
        return True
    home = unit.program.module_of(node)
    if isinstance(node, n.TypeInfo) and home is unit.module:
        return node.is_enum or records.is_plain(unit.program, node)
    return home is None or (home is unit.module and isinstance(node, n.Var))
