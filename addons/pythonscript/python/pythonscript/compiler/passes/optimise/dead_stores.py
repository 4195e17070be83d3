"""Drops a local that nothing reads, if working out its values does nothing either."""

from collections import Counter

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import STR, UNBOXED_PAIR
from pythonscript.compiler.passes.optimise.splicing import may_be_resource, replace_statements
from pythonscript.compiler.passes.uses import count_mentions

PLAIN = {ir.NativeType(name) for name in ("int", "float", "bool", "Vector4i")}


def drop_dead_stores(scope: ir.Scope) -> None:
    assignments = (each for block in ir.blocks(scope.body) for each in block if isinstance(each, ir.Assign))
    idle = {each: each.local for each in assignments if each.local and _is_idle(each.local, each.value)}
    if not idle:
        return
    others = count_mentions(ir.walk(*scope.body))
    others.subtract(idle.values())
    dead: set[ir.Stmt] = set()
    while unread := _unread(idle, others).intersection(scope.locals):
        found = [each for each, local in idle.items() if local in unread]
        others.subtract(count_mentions(ir.walk(*(each.value for each in found))))
        scope.locals[:] = [local for local in scope.locals if local not in unread]
        dead.update(found)
    if dead:
        replace_statements(scope.body, lambda statement: [] if statement in dead else None)


def _unread(idle: dict[ir.Assign, ir.Local], others: Counter[ir.Local]) -> set[ir.Local]:
    """Nor may it be there to keep a file open, or the like."""
    stores = {each: local for each, local in idle.items() if not others[local]}
    return set(stores.values()) - {local for each, local in stores.items() if may_be_resource(each.value.ty)}


def is_dispensable(local: ir.Local) -> bool:
    """The program's own variable may be all that keeps an object alive."""
    return local.is_temporary or local.annotation in PLAIN


def _is_idle(local: ir.Local, value: Expr) -> bool:
    return (is_dispensable(local) and (value.constant or isinstance(value, ir.LocalRef))) or _only_unpacks(
        value
    )


def _only_unpacks(value: Expr) -> bool:
    """As the `_` of `x, _ = cell` does."""
    match value:
        case ir.Index(ir.LocalRef(), ir.Const(), may_fail=False):
            return value.ty.is_number or value.ty == STR
        case ir.Binary(left, "+" | "*"):
            return _only_unpacks(left) and (value.right.constant or _only_unpacks(value.right))
    return isinstance(value, ir.Field) and value.owner.ty == UNBOXED_PAIR
