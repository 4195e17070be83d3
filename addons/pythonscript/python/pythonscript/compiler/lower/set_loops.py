"""Recognises a `for` over a set whose result cannot depend on the order of the items.

Its body may only test the item, count or total ints, and add to or discard from other sets, and must
never read what it changes. Any other loop over a set is refused.
"""

from mypy import nodes as n
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler.model import syntax

from .context import Context

_PURE = {
    f"builtins.{name}" for name in ("abs", "len", "min", "max", "int", "float", "str", "range", "ord", "chr")
}


def ignores_order(cx: Context, loop: n.ForStmt) -> bool:
    if not cx.type_of(loop.expr).has("set") or not cx.function:
        return False
    changed: dict[str, str] = {}
    read: list[n.Expression] = [loop.expr]
    private = syntax.leaves([loop.index])
    for statement in syntax.statements(loop.body.body):
        if isinstance(statement, n.IfStmt):
            read += statement.expr
        elif isinstance(statement, n.ForStmt):
            read.append(statement.expr)
            private += syntax.leaves([statement.index])
        elif isinstance(statement, n.AssignmentStmt):
            read.append(statement.rvalue)
            private += syntax.leaves(statement.lvalues)
        elif change := _change(cx, statement):
            target, how, operand = change
            read.append(operand)
            if changed.setdefault(target.name, how) != how:
                return False
        elif not isinstance(statement, n.ContinueStmt | n.PassStmt):
            return False
    seen = [part for expression in read for part in get_subexpressions(expression)]
    adds_to_sets = any(how != "count" for how in changed.values())
    return (
        all(_is_private(cx, loop, target) for target in private)
        and all(_is_inert(cx, part) for part in seen)
        and not any(isinstance(part, n.NameExpr | n.MemberExpr) and part.name in changed for part in seen)
        and len({how for how in changed.values() if how != "count"}) <= 1
        and (not adds_to_sets or all(_is_fresh(cx, name) for name, how in changed.items() if how != "count"))
    )


def _change(cx: Context, statement: n.Statement) -> tuple[n.NameExpr, str, n.Expression] | None:
    if isinstance(statement, n.OperatorAssignmentStmt) and statement.op in ("+", "-"):
        target = statement.lvalue
        if isinstance(target, n.NameExpr) and cx.type_of(target).kind == "int":
            return target, "count", statement.rvalue
    site = statement.expr if isinstance(statement, n.ExpressionStmt) else None
    if isinstance(site, n.CallExpr) and isinstance(site.callee, n.MemberExpr):
        owner, method = site.callee.expr, site.callee.name
        if isinstance(owner, n.NameExpr) and cx.type_of(owner).kind == "set" and method in ("add", "discard"):
            return owner, method, site.args[0]
    return None


def _is_fresh(cx: Context, name: str) -> bool:
    """Whether the set is one that this function made, and so is not also read under another name."""
    assert cx.body is not None
    values = [
        statement.rvalue
        for statement in syntax.statements(cx.body.body)
        if isinstance(statement, n.AssignmentStmt)
        and any(isinstance(target, n.NameExpr) and target.name == name for target in statement.lvalues)
    ]
    made = (
        isinstance(v, n.SetExpr | n.SetComprehension) or syntax.callee_name(v) == "builtins.set"
        for v in values
    )
    return bool(values) and all(made)


def _is_private(cx: Context, loop: n.ForStmt, target: n.Expression) -> bool:
    """Whether the variable is born in the loop and not used after it."""
    assert cx.body is not None
    if not isinstance(target, n.NameExpr) or not target.is_new_def:
        return False
    uses = (e for e in get_subexpressions(cx.body) if isinstance(e, n.NameExpr) and e.node is target.node)
    return all(loop.line <= use.line <= (loop.end_line or loop.line) for use in uses)


def _is_inert(cx: Context, expression: n.Expression) -> bool:
    if isinstance(expression, n.CallExpr):
        callee = expression.callee
        is_lookup = isinstance(callee, n.MemberExpr) and cx.type_of(callee.expr).kind in ("str", "dict")
        if is_lookup and isinstance(callee, n.MemberExpr):
            return callee.name == "get" or cx.type_of(callee.expr).kind == "str"
        return syntax.callee_name(expression) in _PURE
    return not isinstance(expression, n.AwaitExpr | n.AssignmentExpr)
