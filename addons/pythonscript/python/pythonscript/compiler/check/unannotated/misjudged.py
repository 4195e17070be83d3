"""Variables with no annotation, whose type mypy guessed from their first value, and guessed too narrowly.

`speed = 0` and then `speed += 0.5` is no fault of the program's. The sources are checked again, with such
variables typed as those of unannotated code are.
"""

import re
from collections.abc import Iterator

from mypy import nodes as n
from mypy import types as t

from pythonscript.compiler.check.advice import TypeProblem
from pythonscript.compiler.check.unannotated.walking import statements

Key = tuple[str, int, str]
"""The module, line and name of a variable, which are the same in every run of mypy."""

_STORES = re.compile(r'"(append|add|extend|insert|update|setdefault|__setitem__)" of')


def key_of(module: str, variable: n.Var) -> Key:
    home = variable.info.module_name if variable.info else variable.fullname.rpartition(".")[0]
    return home or module, variable.line, variable.name


def misjudged(file: n.MypyFile, types: dict[n.Expression, t.Type], problem: TypeProblem) -> Iterator[Key]:
    """The variables whose guessed type may be the cause of this error."""
    if problem.code not in ("assignment", "var-annotated", "index") and not _STORES.search(problem.text):
        return
    for statement in statements(file):
        if statement.line <= problem.span[0] <= (statement.end_line or statement.line):
            for place in _changed(statement, problem):
                for variable in _variables(place, types):
                    if variable.is_inferred or (variable.is_argument and isinstance(place, n.NameExpr)):
                        yield key_of(file.fullname, variable)


def _changed(statement: n.Statement, problem: TypeProblem) -> list[n.Expression]:
    """The places that the statement stores in. A call such as `append` stores in an item of its object."""
    match statement:
        case n.AssignmentStmt() if not statement.unanalyzed_type:
            places = [*statement.lvalues]
        case n.OperatorAssignmentStmt():
            places = [statement.lvalue]
        case n.ForStmt() if statement.line == problem.span[0]:
            places = [statement.index]
        case n.ExpressionStmt(expr=n.CallExpr(callee=n.MemberExpr(expr=owner))) if problem.code == "arg-type":
            places = [n.IndexExpr(owner, owner)]
        case _:
            return []
    found = [leaf for place in places for leaf in _leaves(place)]
    return [place for place in found if problem.code != "index" or isinstance(place, n.IndexExpr)]


def _leaves(place: n.Expression) -> list[n.Expression]:
    if isinstance(place, n.TupleExpr | n.ListExpr):
        return [leaf for item in place.items for leaf in _leaves(item)]
    return _leaves(place.expr) if isinstance(place, n.StarExpr) else [place]


def _variables(place: n.Expression, types: dict[n.Expression, t.Type]) -> list[n.Var]:
    """With a class's attribute come those that it overrides."""
    while isinstance(place, n.IndexExpr):
        place = place.base
    if not isinstance(place, n.NameExpr | n.MemberExpr):
        return []
    nodes, classes = [place.node], []
    if isinstance(place.node, n.Var) and place.node.info:
        classes = place.node.info.mro
    elif isinstance(place, n.MemberExpr) and place.expr in types:
        options = t.get_proper_types(t.flatten_nested_unions([types[place.expr]]))
        classes = [base for each in options if isinstance(each, t.Instance) for base in each.type.mro]
    nodes += [info.names[place.name].node for info in classes if place.name in info.names]
    return [node for node in nodes if isinstance(node, n.Var)]
