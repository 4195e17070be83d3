"""`Point = namedtuple("Point", "x y")`, as the class statement that it means."""

from collections.abc import Iterator

from mypy import nodes as n
from mypy.types import AnyType, TypeOfAny

from pythonscript.compiler.model import syntax


def with_classes(statements: list[n.Statement]) -> Iterator[n.Statement]:
    """A base that is made by such a call is defined just before its subclass."""
    for statement in statements:
        if isinstance(statement, n.ClassDef):
            info = statement.info
            if any(base.is_named_tuple for base in info.mro) and "__init__" not in info.names:
                info.is_named_tuple = True  # mypy says so only of the class that declares the fields.
            yield from filter(None, (_class_of(base, statement) for base in statement.base_type_exprs))
        call = statement.rvalue if isinstance(statement, n.AssignmentStmt) else None
        yield _class_of(call, statement) or statement


def _class_of(call: n.Expression | None, statement: n.Statement) -> n.ClassDef | None:
    if not isinstance(call, n.CallExpr) or not isinstance(call.analyzed, n.NamedTupleExpr):
        return None
    info = call.analyzed.info
    names = info.metadata["namedtuple"]["fields"]
    given = syntax.keywords(call).get("defaults")
    if given and not isinstance(given, n.TupleExpr | n.ListExpr):
        return None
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
