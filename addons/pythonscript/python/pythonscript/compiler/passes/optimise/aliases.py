"""Copy propagation: a local that only ever repeats another is replaced by it. Inlining leaves many."""

from collections import Counter
from dataclasses import replace

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.passes.optimise.splicing import written_locals

_SCALARS = {ir.NativeType(name) for name in ("int", "float", "bool")}


def propagate_copies(scope: ir.Scope) -> None:
    candidates = [
        (block, statement)
        for block in ir.blocks(scope.body)
        for statement in block
        if isinstance(statement, ir.Assign) and _is_plain_copy(statement, scope)
    ]
    if not candidates:
        return
    mentions = Counter(node for node in ir.walk(*scope.body) if isinstance(node, ir.Local))
    for block, copy in reversed(candidates):
        alias, source = copy.local, ir.local_of(copy.value)
        assert alias and source
        at = block.index(copy)
        span = _holding(block[at + 1 :], alias, mentions[alias] - 1)
        if span and {alias, source}.isdisjoint(written_locals(span)):
            _rename(span, alias, source)
            del block[at]
            scope.locals.remove(alias)
            mentions[source] += mentions[alias] - 2


def _is_plain_copy(statement: ir.Assign, scope: ir.Scope) -> bool:
    alias, source = statement.local, ir.local_of(statement.value)
    if not alias or not source or alias is source or not statement.value.stable:
        return False
    # The program's own variable may be all that keeps an object alive.
    is_dispensable = alias.is_temporary or alias.annotation in _SCALARS
    is_alike = alias.annotation == source.annotation
    is_untyped_later = source.annotation == ir.VARIANT and alias.annotation == ir.NativeType("Array")
    return is_dispensable and (is_alike or is_untyped_later) and alias in scope.locals


def _holding(statements: list[ir.Stmt], local: ir.Local, mentions: int) -> list[ir.Stmt]:
    """The first of them, as far as the last of these mentions. None of them if they lack one."""
    for size, statement in enumerate(statements, 1):
        nodes = ir.walk(statement)
        if any(isinstance(node, ir.Lambda | ir.Yield) for node in nodes):
            break
        mentions -= nodes.count(local)
        if not mentions:
            return statements[:size]
    return []


def _rename(span: list[ir.Stmt], alias: ir.Local, source: ir.Local) -> None:
    def renamed(node: Expr) -> Expr:
        return replace(node, local=source) if isinstance(node, ir.LocalRef) and node.local is alias else node

    for statement in span:
        ir.rewrite(statement, renamed)
    source.is_opaque = True  # GDScript might know more of its type, and object to the alias's uses.
    if source.is_temporary and not alias.is_temporary:
        source.name = alias.name
