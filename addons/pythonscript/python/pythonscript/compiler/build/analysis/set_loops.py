"""Recognises a `for` over a set whose result cannot depend on the order of the items.

Its body may look at anything but what it changes, and change things only in ways that commute: totals,
extremes, adding to a set, filling a list or a tally whose own order is never used, or storing one constant.
It may instead return one constant. Any other loop over a set is refused.
"""

from dataclasses import dataclass

from mypy import nodes as n
from mypy.literals import literal_hash
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler.build import constants, iteration
from pythonscript.compiler.build.analysis import effects
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.model import syntax

_ORDERLESS = {
    f"builtins.{name}" for name in ("all", "any", "frozenset", "len", "max", "min", "set", "sorted")
}


@dataclass
class Change:
    variable: n.SymbolNode | None
    how: str
    """Changes of one variable commute if this is the same for all of them."""
    operands: list[n.Expression]


def ignores_order(builder: Builder, loop: n.ForStmt) -> bool:
    if not builder.type_of(loop.expr).has("set") or builder.body is None:
        return False
    changes: list[Change] = []
    read: list[n.Expression] = [loop.expr]
    private = syntax.leaves([loop.index])
    for statement in syntax.statements(loop.body.body):
        if change := _change(builder, statement):
            changes.append(change)
            read += change.operands
        elif isinstance(statement, n.IfStmt):
            read += statement.expr
        elif isinstance(statement, n.ForStmt | n.AssignmentStmt):
            read.append(statement.expr if isinstance(statement, n.ForStmt) else statement.rvalue)
            private += syntax.targets(statement)
        elif not isinstance(statement, n.ContinueStmt | n.PassStmt):
            return False
    ways = {(change.variable, change.how) for change in changes}
    changed = {variable for variable, _ in ways}
    if len(ways) > len(changed) or (None in changed and len(changed) > 1):
        return False
    seen = [part for expression in read for part in get_subexpressions(expression)]
    private += [part.target for part in seen if isinstance(part, n.AssignmentExpr)]
    return (
        all(_is_private(builder.body, loop, target) for target in private)
        and all(effects.has_no_effects(builder, expression) for expression in read)
        and not any(isinstance(part, n.NameExpr) and part.node in changed for part in seen)
        and all(_may_change(builder, builder.body, loop, variable, how) for variable, how in ways if variable)
    )


def _constant(builder: Builder, value: n.Expression | None) -> str:
    expr = constants.as_constant(builder, value) if value else None
    return repr(expr.value) if expr and expr.value is not None else ""


def _change(builder: Builder, statement: n.Statement) -> Change | None:
    if isinstance(statement, n.ReturnStmt):
        result = _constant(builder, statement.expr)
        return Change(None, result, []) if result else None
    site = statement.expr if isinstance(statement, n.ExpressionStmt) else None
    if isinstance(site, n.CallExpr) and isinstance(site.callee, n.MemberExpr):
        owner, method = site.callee.expr, site.callee.name
        kind = builder.type_of(owner).kind
        known = (kind, method) in (("set", "add"), ("set", "update"), ("set", "discard"), ("list", "append"))
        how = "discard" if method == "discard" else kind
        return Change(owner.node, how, site.args) if known and isinstance(owner, n.NameExpr) else None
    targets = syntax.targets(statement)
    if not isinstance(statement, n.AssignmentStmt | n.OperatorAssignmentStmt) or len(targets) != 1:
        return None
    holder = targets[0]
    indices: list[n.Expression] = []
    while isinstance(holder, n.IndexExpr):
        indices.append(holder.index)
        holder = holder.base
    if not isinstance(holder, n.NameExpr) or holder.is_new_def or holder.kind != n.LDEF:
        return None
    return _assignment(builder, statement, holder, indices)


def _assignment(
    builder: Builder,
    statement: n.AssignmentStmt | n.OperatorAssignmentStmt,
    holder: n.NameExpr,
    indices: list[n.Expression],
) -> Change | None:
    value, [target] = statement.rvalue, syntax.targets(statement)
    is_int, is_dict = builder.type_of(value).kind in ("int", "bool"), builder.type_of(holder).kind == "dict"
    total = "tally" if is_dict else "cells" if indices else "total"
    if isinstance(statement, n.OperatorAssignmentStmt):
        is_sum = statement.op in ("+", "-") and is_int and builder.type_of(target).kind == "int"
        return Change(holder.node, total, [*indices, value]) if is_sum else None
    if (constant := _constant(builder, value)) and not is_dict:
        return Change(holder.node, f"{'cells' if indices else 'total'} {constant}", indices)
    if (
        is_int
        and isinstance(value, n.CallExpr)
        and syntax.callee_name(value) in ("builtins.max", "builtins.min")
    ):
        others = [argument for argument in value.args if literal_hash(argument) != literal_hash(target)]
        is_extreme = not indices and len(others) < len(value.args) and not syntax.keywords(value)
        return Change(holder.node, f"total {syntax.callee_name(value)}", others) if is_extreme else None
    if is_int and is_dict and isinstance(value, n.OpExpr) and value.op == "+" and len(indices) == 1:
        lookup = value.left
        if (
            isinstance(lookup, n.CallExpr)
            and isinstance(lookup.callee, n.MemberExpr)
            and len(lookup.args) == 2
        ):
            found = (literal_hash(lookup.callee.expr), lookup.callee.name, _spelling(lookup.args[0]))
            is_tally = found == (literal_hash(holder), "get", _spelling(indices[0]))
            if is_tally and _constant(builder, lookup.args[1]) == "0":
                return Change(holder.node, "tally", [*indices, value.right])
    return None


def _spelling(expression: n.Expression) -> object:
    return literal_hash(expression) or expression


def _may_change(builder: Builder, body: n.Block, loop: n.ForStmt, variable: n.SymbolNode, how: str) -> bool:
    """A container must be this function's own, or the loop might also read it under another name."""
    if how.startswith("total"):
        return not builder.facts.ask("boxed", variable)
    if variable not in effects.fresh_locals(body):
        return False
    if how not in ("list", "tally"):
        return True
    expressions = get_subexpressions(body)
    allowed = {use for expression in expressions for use in _orderless_uses(builder, expression)}
    uses = (e for e in expressions if isinstance(e, n.NameExpr) and e.node is variable)
    return all(use.is_new_def or use in allowed or _is_within(loop, use) for use in uses)


def _orderless_uses(builder: Builder, expression: n.Expression) -> list[n.Expression]:
    """The containers that the expression reads without regard to their order."""
    if isinstance(expression, n.IndexExpr | n.MemberExpr):
        owner = expression.base if isinstance(expression, n.IndexExpr) else expression.expr
        is_lookup = isinstance(expression, n.IndexExpr) or expression.name == "get"
        return [owner] if is_lookup and builder.type_of(owner).kind == "dict" else []
    if isinstance(expression, n.ComparisonExpr):
        return [right for operator, _, right in expression.pairwise() if operator in ("in", "not in")]
    source: n.Expression | None = expression.generator if isinstance(expression, n.SetComprehension) else None
    if isinstance(expression, n.CallExpr) and len(syntax.positionals(expression)) == 1:
        name = syntax.callee_name(expression)
        is_total = name == "builtins.sum" and builder.type_of(expression).kind == "int"
        if (name in _ORDERLESS or is_total) and "key" not in expression.arg_names:
            source = expression.args[0]
    if source is None or not effects.has_no_effects(builder, source):
        return []
    sources = source.sequences if isinstance(source, n.GeneratorExpr) else [source]
    return [iteration.dict_view(builder, each)[0] for each in sources]


def _is_within(loop: n.ForStmt, use: n.Expression) -> bool:
    return loop.line <= use.line <= (loop.end_line or loop.line)


def _is_private(body: n.Block, loop: n.ForStmt, target: n.Expression) -> bool:
    """Whether the variable is born in the loop, and is not read after it before it is assigned again."""
    if not isinstance(target, n.NameExpr):
        return False
    rebinding = [
        other
        for other in syntax.statements(body.body)
        if isinstance(other, n.ForStmt)
        and any(isinstance(name, n.NameExpr) and name.node is target.node for name in syntax.targets(other))
    ]
    if not target.is_new_def and not any(_is_within(loop, other.index) for other in rebinding):
        return False
    uses = (e for e in get_subexpressions(body) if isinstance(e, n.NameExpr) and e.node is target.node)
    return all(any(_is_within(scope, use) for scope in (loop, *rebinding)) for use in uses)
