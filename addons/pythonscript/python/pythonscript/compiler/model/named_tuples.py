"""`Point = namedtuple("Point", "x y")`, as the class statement that it means."""

from mypy import nodes as n
from mypy.types import AnyType, TypeOfAny

from pythonscript.compiler.model import syntax


def as_class(statement: n.Statement) -> n.Statement:
    """Any other statement is given back as it is."""
    call = statement.rvalue if isinstance(statement, n.AssignmentStmt) else None
    if not isinstance(call, n.CallExpr) or not isinstance(call.analyzed, n.NamedTupleExpr):
        return statement
    info = call.analyzed.info
    names = info.metadata["namedtuple"]["fields"]
    given = syntax.keywords(call).get("defaults")
    if given and not isinstance(given, n.TupleExpr | n.ListExpr):
        return statement
    defaults = given.items if isinstance(given, n.TupleExpr | n.ListExpr) else []
    missing = [n.TempNode(AnyType(TypeOfAny.special_form), no_rhs=True)] * (len(names) - len(defaults))
    body: list[n.Statement] = []
    for name, default in zip(names, [*missing, *defaults], strict=True):
        target = n.NameExpr(name)
        target.node, target.kind = info.names[name].node, n.MDEF
        body.append(n.AssignmentStmt([target], default, new_syntax=True))
        body[-1].set_line(statement)
    info.defn.defs = n.Block(body)
    info.defn.set_line(statement)
    return info.defn
