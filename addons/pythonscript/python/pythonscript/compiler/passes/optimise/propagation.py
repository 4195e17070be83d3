"""Copy and constant propagation. Inlining and unrolling leave many locals that repeat another, or an int."""

import operator
from collections.abc import Callable

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.stdlib import is_deque
from pythonscript.compiler.model.types import INT
from pythonscript.compiler.passes.optimise.dead_branches import live_statements
from pythonscript.compiler.passes.optimise.dead_stores import drop_dead_stores, is_dispensable
from pythonscript.compiler.passes.optimise.splicing import may_be_vector, written_locals

_ARRAY = ir.NativeType("Array")

_OPERATIONS: dict[str, Callable[..., int]] = {
    "+": operator.add,
    "-": lambda *numbers: numbers[0] - numbers[1] if numbers[1:] else -numbers[0],
    "absi": abs,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "and": lambda *tests: all(tests),
    "or": lambda *tests: any(tests),
    "not": operator.not_,
    "bool": bool,
}

_Known = dict[ir.Local, Expr]
"""The local or the int that each holds."""


def propagate_copies(scope: ir.Scope) -> None:
    _propagate(scope.body, {})
    drop_dead_stores(scope)


def _propagate(block: list[ir.Stmt], known: _Known) -> None:
    def decide(test: Expr) -> int | None:
        return _evaluated(test, known) if known and not test.constant else None

    for statement in live_statements(block, decide):
        _pass_through(statement, known)


def _pass_through(statement: ir.Stmt, known: _Known) -> None:
    if isinstance(statement, ir.If):
        for branch in statement.branches:
            _substitute(branch, known)
            _propagate(branch.body, dict(known))
        return _forget(known, statement)
    before = dict(known)
    _forget(known, statement)
    _substitute(statement, known if isinstance(statement, ir.While) else before)
    match statement:
        case ir.While() | ir.For():
            _propagate(statement.body, dict(known))
        case ir.Try(_, body, handlers, orelse, final):
            for inner in (body, *(each.body for each in handlers), orelse, final):
                _propagate(inner, dict(known))
        case ir.Assign(ir.LocalRef(local), value, augmented=False) if _is_copy(local, value):
            known[local] = value


def _evaluated(node: Expr, known: _Known) -> int | None:
    if not isinstance(node, ir.Unary | ir.Truth | ir.Logical | ir.Binary | ir.Call) or node.constant:
        held = known.get(node.local, node) if isinstance(node, ir.LocalRef) else node
        return held.value if _is_int(held) and isinstance(held.value, int) else None
    values = [value for each in node.operands() if (value := _evaluated(each, known)) is not None]
    operation = _OPERATIONS.get(_name_of(node))
    return operation(*values) if operation and len(values) == len(node.operands()) else None


def _name_of(operation: Expr) -> str:
    match operation:
        case ir.Call(callee):
            return "absi" if ir.same(callee, ir.Global("absi")) else ""
    return getattr(operation, "operator", "bool")


def _is_copy(alias: ir.Local, value: Expr) -> bool:
    if not is_dispensable(alias):
        return False
    if not isinstance(value, ir.LocalRef):
        return _is_int(value) and alias.annotation.name == "int"
    source = value.local
    is_untyped_later = source.annotation == ir.VARIANT and alias.annotation == _ARRAY
    fits = alias.annotation in (source.annotation, ir.VARIANT) or is_untyped_later
    return fits and value.stable and source is not alias


def _forget(known: _Known, statement: ir.Stmt) -> None:
    if not known:
        return
    inner = [each for block in ir.blocks([statement]) for each in block]
    if any(isinstance(each, ir.Yield) for each in inner):
        return known.clear()  # The source would have to be saved too.
    written = {*written_locals([statement]), *(each.error for each in inner if isinstance(each, ir.Try))}
    written.discard(None)
    for alias in [alias for alias, value in known.items() if {alias, ir.local_of(value)} & written]:
        del known[alias]


def _substitute(clause: ir.Stmt, known: _Known) -> None:
    """In its own line."""

    def held(node: Expr) -> Expr | None:
        return known.get(node.local) if isinstance(node, ir.LocalRef) else None

    def source(node: Expr) -> Expr:
        """Even if GDScript knows more of its type than of the alias's, which only some uses allow."""
        value = held(node)
        if isinstance(node, ir.LocalRef) and isinstance(value, ir.LocalRef):
            value.local.is_opaque = True
            if value.local.is_temporary and not node.local.is_temporary:
                value.local.name = node.local.name
            return node.with_fields({"local": value.local})
        return value or node

    def changed(node: Expr) -> Expr:
        match node:
            case ir.LocalRef(alias) if isinstance(value := held(node), ir.LocalRef):
                is_widened = alias.annotation == ir.VARIANT != value.local.annotation
                return node if is_widened else source(node)
            case ir.Binary(left, "+" | "-" | "*", right) if left.ty == right.ty == INT:
                return _arithmetic(
                    node, *(source(each) if _is_int(held(each)) else each for each in (left, right))
                )
            case ir.MethodCall(items, "append" | "push_front" | "_put_first", [item]) if held(item):
                if items.ty.kind == "list" or is_deque(items.ty):
                    return ir.with_operands(node, [source(item), items])
        return node

    if isinstance(clause, ir.Assign) and clause.augmented:
        known = {local: value for local, value in known.items() if local is not ir.local_of(clause.target)}
    for name, part in vars(clause).items() if known else ():
        is_place = name == "target" and not _is_item_of_container(part)
        is_needed = isinstance(part, Expr) and not part.holds_lambda and not is_place
        if is_needed and not known.keys().isdisjoint(ir.walk(part)):
            setattr(clause, name, ir.rewrite(part, changed))
    if isinstance(clause, ir.Assign):
        if clause.local and (value := held(clause.value)) and _can_hold(clause.local, value):
            clause.value = source(clause.value)
        is_kept = isinstance(clause.value, ir.Binary) and ir.same(clause.value.left, clause.target)
        clause.augmented = clause.augmented and is_kept


def _can_hold(local: ir.Local, value: Expr) -> bool:
    given = value.local.annotation if isinstance(value, ir.LocalRef) else ir.NativeType("int")
    return local.annotation == given


def _is_item_of_container(target: Expr) -> bool:
    """Or a field of an object. A vector's part belongs to the variable that holds it."""
    return isinstance(target, ir.Index | ir.Field) and not may_be_vector(target.operands()[0])


def _is_int(value: Expr | None) -> bool:
    """A literal, or a negative one."""
    return (
        isinstance(value, ir.Const | ir.Unary)
        and value.constant
        and value.ty == INT
        and value.value is not None
    )


def _arithmetic(node: ir.Binary, left: Expr, right: Expr) -> Expr:
    if left.constant and right.constant:
        return node  # The parser would work out whatever holds this too, and object if that failed.
    if node.operator != "*" and right.value == 0 and right.constant and isinstance(left, ir.LocalRef):
        return left
    return node if (left, right) == node.operands() else ir.with_operands(node, [left, right])
