"""Keeps the type of a string or a container that a loop looks up and then works on.

`nullability` leaves such a local untyped where its first value may be null, and each method is then found by
name. A local that is declared before the loop has a first value that is not.
"""

from collections import Counter
from collections.abc import Iterator

from pythonscript.compiler import ir
from pythonscript.compiler.passes.nullability import has_no_null, is_never_null
from pythonscript.compiler.passes.optimise.definitions import Definition
from pythonscript.compiler.passes.optimise.splicing import may_be_resource

_TYPES = {ir.NativeType(name) for name in ("String", "Array", "Dictionary")}


def declare_before_loops(function: Definition, scope: ir.Scope) -> None:
    typed = {local for local in scope.locals if local.annotation in _TYPES}
    if not typed or function.has(ir.Await, ir.StartGenerator):
        return
    if function.has(ir.Lambda):
        typed.difference_update(ir.walk(*ir.by_class(ir.walk(*scope.body))[ir.Lambda]))
    for block, loop in list(_outermost_loops(scope.body)):
        nodes = ir.walk(loop)
        wanted = typed.intersection(+_gains(nodes))
        given = [each for each in nodes if isinstance(each, ir.For | ir.Assign) and each.local in wanted]
        for local in dict.fromkeys(each.local for each in given if _qualifies(each)):
            if local and nodes.count(local) == ir.walk(*scope.body).count(local):
                first = ir.Assign(ir.ref(local), ir.zero_of(local.annotation), line=loop.line)
                block.insert(block.index(loop), first)


def _outermost_loops(block: list[ir.Stmt]) -> Iterator[tuple[list[ir.Stmt], ir.Stmt]]:
    for clause in ir.clauses(block):
        if isinstance(clause, ir.Branch):
            yield from _outermost_loops(clause.body)
        elif isinstance(clause, ir.For | ir.While):
            yield block, clause


def _qualifies(statement: ir.For | ir.Assign) -> bool:
    """Its value may be null, and may be kept until after the loop."""
    if isinstance(statement, ir.For):
        return not has_no_null(statement.items) and not may_be_resource(statement.items.ty)
    value = statement.value
    may_be_null = isinstance(value, ir.MethodCall) or not is_never_null(value, set())
    return may_be_null and not may_be_resource(value.ty)


def _gains(nodes: list[ir.Node]) -> Counter[ir.Local | None]:
    """In method calls and lookups. A loop's variable would first be copied, which costs as much as one."""
    gains = Counter(ir.local_of(node.receiver) for node in nodes if isinstance(node, ir.MethodCall))
    gains.update(ir.local_of(node.base) for node in nodes if isinstance(node, ir.Index) and node.may_fail)
    for loop in (node for node in nodes if isinstance(node, ir.For)):
        gains[ir.local_of(loop.items)] += 2
        gains[loop.local] -= 1
    return gains
