"""Assignment in all its forms, and `del`."""

from mypy import nodes as n
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler import ir
from pythonscript.compiler.build import iteration
from pythonscript.compiler.build.analysis import narrowing
from pythonscript.compiler.build.builder import Builder, unconverted
from pythonscript.compiler.build.builtins import reductions
from pythonscript.compiler.build.expressions import operators, references, targets
from pythonscript.compiler.build.expressions.targets import AssignmentTarget
from pythonscript.compiler.build.values import (
    coercion,
    displays,
    sets,
    special_methods,
    subscripts,
)
from pythonscript.compiler.check.silenced import is_silenced
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import layout, syntax
from pythonscript.compiler.model.memo import remembered
from pythonscript.compiler.model.slots import Slot
from pythonscript.compiler.model.types import Ty, after_type_test, convert
from pythonscript.compiler.refusals import Unsupported


def build_assignment(builder: Builder, statement: n.AssignmentStmt) -> None:
    if isinstance(statement.rvalue, n.TempNode) or syntax.is_type_definition(statement):
        return
    target = statement.lvalues[0]
    value = statement.rvalue
    if isinstance(target, n.TupleExpr | n.ListExpr) and isinstance(value, n.TupleExpr | n.ListExpr):
        has_star = any(isinstance(item, n.StarExpr) for item in (*target.items, *value.items))
        if len(statement.lvalues) == 1 and len(value.items) == len(target.items) and not has_star:
            return _parallel(builder, target.items, value.items)
    # In `x, y = place = value`, `place` must get the value itself, and not a list of its items.
    wholes = (each for each in statement.lvalues if not isinstance(each, n.TupleExpr | n.ListExpr))
    expr = _value_for(builder, statement.rvalue, next(wholes, target))
    if len(statement.lvalues) > 1 and not expr.constant:  # An earlier target may be among what it reads.
        expr = builder.temporary(expr)
    for target in statement.lvalues:
        targets.assign(builder, target, expr)


def _value_for(builder: Builder, value: n.Expression, target: n.Expression) -> Expr:
    node = target.node if isinstance(target, n.RefExpr) else None
    wanted = (convert(node.type) if isinstance(node, n.Var) else builder.type_of(target)).without_none
    if wanted.kind == "callable":
        return builder.expr_as(value, wanted)
    if isinstance(target, n.TupleExpr | n.ListExpr) and not builder.type_of(value).has(
        "tuple", "list", "object"
    ):
        return iteration.array_of(builder, value)
    narrowing.check_copy(builder, value)
    expr = displays.as_written(builder, value)
    if isinstance(node, n.Var) and is_silenced(builder.unit.module.source, builder.line, value.end_line or 0):
        coercion.check_hidden_mismatch(builder, expr.ty, convert(node.type), Slot(node))
    return expr


def _parallel(builder: Builder, lvalues: list[n.Expression], values: list[n.Expression]) -> None:
    """`a, b = x, y`: every value is evaluated before any target is assigned."""
    read = {e.node for value in values for e in get_subexpressions(value) if isinstance(e, n.NameExpr)}
    names = [t.node for t in lvalues if isinstance(t, n.NameExpr) and t.kind == n.LDEF and t.node not in read]
    is_direct = len(names) == len(lvalues) and not _has_handlers(builder, builder.body)
    if is_direct and not any(builder.facts.ask("boxed", name) for name in names):
        for target, value in zip(lvalues, values, strict=True):
            targets.assign(builder, target, _value_for(builder, value, target))
        return
    exprs = []
    for target, value in zip(lvalues, values, strict=True):
        expr = _value_for(builder, value, target)
        exprs.append(expr if expr.constant else builder.temporary(expr))
    for target, expr in zip(lvalues, exprs, strict=True):
        targets.assign(builder, target, expr)


@remembered
def _has_handlers(builder: Builder, body: n.Block | None) -> bool:
    """Whether the function could see its locals after an exception."""
    statements = syntax.statements(body.body if body else [])
    return any(isinstance(each, n.TryStmt | n.WithStmt) for each in statements)


def walrus(builder: Builder, expression: n.AssignmentExpr) -> Expr:
    targets.assign(builder, expression.target, _value_for(builder, expression.value, expression.target))
    return references.build_name(builder, expression.target)


def augmented(builder: Builder, statement: n.OperatorAssignmentStmt) -> None:
    target, operator = statement.lvalue, statement.op
    if isinstance(target, n.IndexExpr) and isinstance(target.index, n.SliceExpr):
        raise Unsupported("an operator cannot be applied to a slice in place", "Write `a[i:j] = a[i:j] + b`")
    parts = [
        builder.spill(builder.expr(part)) if _may_act(statement) else builder.reusable(builder.expr(part))
        for part in targets.operands(target)
    ]
    destination = targets.target_of(builder, target, parts)
    current = destination.read()
    current = current.typed(after_type_test(current.ty, builder.type_of(target)))
    if _in_place(builder, destination, current, operator, statement.rvalue):
        return
    left, right = builder.ordered([lambda: current, *builder.thunks(statement.rvalue)], any_order=True)
    if changed := operators.in_place(builder, left, operator, right):
        return destination.write(changed)
    result = operators.apply(builder, left, operator, right)
    destination.write(result)
    last = builder.statements[-1]
    if isinstance(last, ir.Assign) and last.value is result and ir.same(last.target, left):
        last.augmented = (
            isinstance(result, ir.Binary) and result.operator == operator and ir.same(result.left, left)
        )


def _may_act(statement: n.OperatorAssignmentStmt) -> bool:
    return any(
        isinstance(e, (n.CallExpr, n.AssignmentExpr, *syntax.SUSPENDING))
        for e in get_subexpressions(statement.rvalue)
    )


def _in_place(
    builder: Builder, destination: AssignmentTarget, current: Expr, operator: str, value: n.Expression
) -> bool:
    """`+=` and its kin change a list, dict or set itself, which other names for it must see."""
    ty = current.ty
    if not (ty.is_packed or ty.kind in ("list", "dict") or (ty.kind == "set" and not sets.is_frozen(ty))):
        return False
    if ty.is_packed:
        raise Unsupported(
            f"`{operator}=` on a `{ty}` cannot be compiled", f"Write `items = items {operator} ...`"
        )
    is_property, is_copy = current.effects, unconverted(current) is not current
    current = builder.spill(current, "items")
    if ty.kind == "dict":
        builder.evaluate(displays.merge(builder, current, reductions.entries(builder, value)))
    elif ty.kind == "set":
        builder.evaluate(
            sets.change(
                builder,
                current,
                sets.OPERATORS[operator],
                [sets.operand(builder, value)],
            )
        )
    elif operator == "+":
        displays.extend(builder, current, value)
    else:
        builder.evaluate(
            ir.method(current, "assign", [operators.apply(builder, current, "*", builder.expr(value))])
        )
    if is_property or is_copy:
        destination.write(current)
    return True


def delete(builder: Builder, statement: n.DelStmt) -> None:
    for target in syntax.leaves([statement.expr]):
        if isinstance(target, n.NameExpr) and target.kind == n.LDEF:
            continue
        if isinstance(target, n.MemberExpr) and _is_cached(builder.type_of(target.expr), target.name):
            _forget(builder, builder.spill(builder.expr(target.expr), "target"), target.name)
            continue
        if not isinstance(target, n.IndexExpr):
            raise Unsupported(
                "only items and local variables can be deleted",
                "Annotate it with `| None`, and assign None instead",
            )
        if isinstance(target.index, n.SliceExpr):
            targets.splice(builder, target, target.index, ir.NULL)
            continue
        base, index = builder.ordered(builder.thunks(target.base, target.index), any_order=True)
        builder.discard(subscripts.delete_item(builder, base, index))


def _is_cached(owner: Ty, name: str) -> bool:
    symbol = owner.info.get(name) if owner.kind == "object" and owner.info else None
    return symbol is not None and layout.is_cached(symbol.node)


def _forget(builder: Builder, owner: Expr, name: str) -> None:
    """`del` of a `cached_property`."""
    stored = ir.field(owner, layout.cache_name(name))
    with builder.if_(ir.is_type(stored, "StringName")):
        builder.add(ir.Raise("AttributeError", ir.literal(f"'{owner.ty}' object has no attribute '{name}'")))
    builder.assign(stored, special_methods.NOT_IMPLEMENTED)
