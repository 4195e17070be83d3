"""Which special methods an operator may end up calling."""

import re

from mypy import nodes as n
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.memo import remembered
from pythonscript.compiler.model.program import Program
from pythonscript.compiler.model.types import Ty


def _mentions_not_implemented(function: n.FuncDef) -> bool:
    return any(syntax.fullname(e) == "builtins.NotImplemented" for e in get_subexpressions(function.body))


def _versions(classes: list[n.TypeInfo], name: str) -> list[n.FuncDef]:
    return [function for info in classes if (function := syntax.function_of(info.names[name].node))]


@remembered
def _is_used(program: Program) -> bool:
    return any(re.search(r"\bNotImplemented\b", module.source.text) for module in program.modules.values())


@remembered
def may_decline(program: Program, function: n.FuncDef) -> bool:
    """Whether it may return NotImplemented: itself, or as what another method gave it."""
    if not _is_used(program):
        return False
    if decorated := program.decorators.methods.get(function):
        return may_decline(program, decorated.undecorated)
    returned = [s.expr for s in syntax.statements(function.body.body) if isinstance(s, n.ReturnStmt)]
    callees = [call.callee for call in returned if isinstance(call, n.CallExpr)]
    names = {callee.name for callee in callees if isinstance(callee, n.MemberExpr | n.SuperExpr)}
    others = [version for name in names for version in _versions(program.definers_of(name), name)]
    return any(map(_mentions_not_implemented, [function, *others]))


@remembered
def _has_flags(program: Program) -> bool:
    return any(info.has_base("enum.Flag") for module in program.modules.values() for info in module.classes)


def may_have(program: Program, ty: Ty, name: str) -> bool:
    """Whether a value of this type could be an object with the method."""
    return any(
        program.may_define(option.info, name)
        if option.info
        else option.kind == "any"
        and (program.definers[name] or (name == "__invert__" and _has_flags(program)))
        for option in ty.options
    )


def always_answers(program: Program, ty: Ty, name: str) -> bool:
    """Whether every value of this type has the method, and no version of it returns NotImplemented."""
    for option in ty.options:
        info = option.info
        if info is None or not program.defines(info, name):
            return False
        classes = program.implementers(info, name) if info.is_protocol else program.family(info, name)
        if any(may_decline(program, version) for version in _versions(classes, name)):
            return False
    return True


def may_go_first(program: Program, left: Ty, right: Ty, reflected: str) -> bool:
    """Whether the right operand could be of a subclass of the left's, which Python then asks first."""
    subclasses = (each for option in left.options if option.info for each in program.descendants[option.info])
    return any(
        program.defines(subclass, reflected)
        and any(
            o.kind == "any" or (o.info and (o.info in subclass.mro or o.info.is_protocol))
            for o in right.options
        )
        for subclass in subclasses
    )
