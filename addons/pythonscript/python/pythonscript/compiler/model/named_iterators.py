"""Moves an iterator that is named only for the next statement to where that statement consumes it.

There it becomes a plain loop. Kept in a variable, it would be an object that costs a call for each item.
"""

from itertools import pairwise

from mypy import nodes as n
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler.model import syntax

_MAKERS = ("enumerate", "filter", "map", "range", "reversed", "zip")
_CONSUMERS = ("all", "any", "dict", "enumerate", "list", "max", "min", "set", "sorted", "sum", "tuple", "zip")


def forward_iterators(function: n.FuncDef) -> None:
    """Changes the function's tree."""
    statements = list(syntax.statements(function.body.body))
    if not any(map(_named_iterator, statements)):
        return
    names = [each.node for each in get_subexpressions(function.body) if isinstance(each, n.NameExpr)]
    for block in (function.body, *(block for each in statements for block in syntax.blocks(each))):
        for first, second in list(pairwise(block.body)):
            if (variable := _named_iterator(first)) and names.count(variable) == 2:
                assert isinstance(first, n.AssignmentStmt)
                if _put_in_statement(second, variable, first.rvalue):
                    block.body.remove(first)


def _named_iterator(statement: n.Statement) -> n.SymbolNode | None:
    match statement:
        case n.AssignmentStmt(
            lvalues=[n.NameExpr(is_new_def=True, kind=n.LDEF) as name], unanalyzed_type=None
        ):
            value = statement.rvalue
            return name.node if isinstance(value, n.GeneratorExpr) or _calls(value, _MAKERS) else None
    return None


def _put_in_statement(statement: n.Statement, variable: n.SymbolNode, iterator: n.Expression) -> bool:
    """Only if the variable is the first thing that it evaluates, so that the order stays the same."""
    match statement:
        case n.ForStmt(expr=n.NameExpr(node=node)) if node is variable:
            statement.expr = iterator
            return True
        case (
            n.ForStmt(expr=value)
            | n.ReturnStmt(expr=n.Expression() as value)
            | n.AssignmentStmt(rvalue=value)
            | n.IfStmt(expr=[value, *_])
        ):
            return _put_in(value, variable, iterator)
    return False


def _put_in(expression: n.Expression, variable: n.SymbolNode, iterator: n.Expression) -> bool:
    match expression:
        case n.GeneratorExpr(sequences=consumed) | n.DictionaryComprehension(sequences=consumed):
            pass
        case n.CallExpr(args=[_, *_] as consumed, arg_kinds=[n.ARG_POS, *_]) if _consumes(expression):
            pass
        case (
            n.ListComprehension(generator=first)
            | n.SetComprehension(generator=first)
            | n.UnaryExpr(expr=first)
            | n.OpExpr(left=first)
            | n.ComparisonExpr(operands=[first, *_])
        ):
            return _put_in(first, variable, iterator)
        case _:
            return False
    if isinstance(consumed[0], n.NameExpr) and consumed[0].node is variable:
        consumed[0] = iterator
        return True
    return _put_in(consumed[0], variable, iterator)


def _consumes(call: n.CallExpr) -> bool:
    callee = call.callee
    is_join = (
        isinstance(callee, n.MemberExpr) and isinstance(callee.expr, n.StrExpr) and callee.name == "join"
    )
    return is_join or _calls(call, _CONSUMERS)


def _calls(expression: n.Expression, built_ins: tuple[str, ...]) -> bool:
    module, _, name = syntax.callee_name(expression).rpartition(".")
    return module == "builtins" and name in built_ins
