"""What a decorator does with its argument, as far as its source shows."""

from collections.abc import Iterator
from enum import Enum, auto

from mypy import nodes as n
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler.model import syntax


class Wrapper(Enum):
    NONE = auto()
    PLAIN = auto()
    """An ordinary function, which calls the decorated one."""
    ASYNC = auto()
    SPAWNING = auto()


def _definition(decorator: n.Expression) -> n.FuncDef | None:
    """Of the decorator, or of what makes it from its arguments."""
    named = decorator.callee if isinstance(decorator, n.CallExpr) else decorator
    if not isinstance(named, n.RefExpr):
        return None
    if isinstance(named, n.MemberExpr) and named.node is None:  # `@events.on`
        owner = named.expr.node if isinstance(named.expr, n.RefExpr) else None
        info = getattr(getattr(owner, "type", None), "type", owner)
        symbol = info.get(named.name) if isinstance(info, n.TypeInfo) else None
        function = syntax.function_of(symbol.node) if symbol else None
    else:
        function = syntax.function_of(named.node)
    return function if hasattr(function, "arguments") else None  # One from a stub's cache has no source.


def _inner(function: n.FuncItem) -> Iterator[n.FuncItem]:
    """However deep."""
    yield from (each for each in get_subexpressions(function.body) if isinstance(each, n.LambdaExpr))
    for inner in filter(None, map(syntax.function_of, syntax.statements(function.body.body))):
        yield inner
        yield from _inner(inner)


def parameters(decorator: n.Expression) -> set[n.Var]:
    """Its own, and those of the functions in it."""
    function = _definition(decorator)
    return (
        {given.variable for each in (function, *_inner(function)) for given in each.arguments}
        if function
        else set()
    )


def kind_of(decorator: n.Expression) -> Wrapper:
    function = _definition(decorator)
    inner = list(_inner(function)) if function else []
    if function is None or not inner:
        return Wrapper.NONE
    if any(each.is_coroutine for each in inner) and "godot.spawn" not in _called(function):
        return Wrapper.ASYNC
    if "godot.spawn" in _called(function):
        return Wrapper.SPAWNING
    given = parameters(decorator)
    calls = (call for each in inner for call in get_subexpressions(each.body) if isinstance(call, n.CallExpr))
    is_called = any(isinstance(call.callee, n.NameExpr) and call.callee.node in given for call in calls)
    return Wrapper.PLAIN if is_called else Wrapper.NONE


def _called(function: n.FuncDef) -> set[str]:
    return set(map(syntax.callee_name, get_subexpressions(function.body)))


def gives_back_its_argument(decorator: n.Expression) -> bool:
    """Whether it returns the very class that it is given, and has assigned to nothing in it."""
    function = _definition(decorator)
    if function and isinstance(decorator, n.CallExpr):
        made = {syntax.function_of(node) for node in _returned(function)}
        function = made.pop() if len(made) == 1 else None
    if function is None or not function.arguments:
        return False
    given = function.arguments[-1].variable
    targets = [target for each in syntax.statements(function.body.body) for target in syntax.targets(each)]
    changed = [target.expr if isinstance(target, n.MemberExpr) else target for target in targets]
    is_changed = any(isinstance(each, n.NameExpr) and each.node is given for each in changed)
    ends = isinstance(function.body.body[-1], n.ReturnStmt) if function.body.body else False
    return (
        ends
        and _returned(function) == {given}
        and not (is_changed or "builtins.setattr" in _called(function))
    )


def _returned(function: n.FuncDef) -> set[n.SymbolNode | None]:
    values = (each.expr for each in syntax.statements(function.body.body) if isinstance(each, n.ReturnStmt))
    return {value.node if isinstance(value, n.NameExpr) else None for value in values}
