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
    if function.has(ir.Await, ir.StartGenerator, ir.Lambda) or not _TYPES & {
        each.annotation for each in scope.locals
    }:
        return
    mentions = Counter(node for node in ir.walk(*scope.body) if isinstance(node, ir.Local))
    for block, loop in list(_outermost_loops(scope.body)):
        nodes = ir.walk(loop)
        within, gains = Counter(node for node in nodes if isinstance(node, ir.Local)), _gains(nodes)
        given = (each for each in nodes if isinstance(each, ir.For | ir.Assign) and _qualifies(each))
        chosen = {
            local: ir.Assign(ir.ref(local), ir.zero_of(local.annotation), line=loop.line)
            for each in given
            if (local := each.local) and local.annotation in _TYPES and local in scope.locals
            if gains[local] > 0 and within[local] == mentions[local]
        }
        at = block.index(loop)
        block[at:at] = chosen.values()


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
    return (isinstance(value, ir.MethodCall) or not is_never_null(value, set())) and not may_be_resource(
        value.ty
    )


def _gains(nodes: list[ir.Node]) -> Counter[ir.Local | None]:
    """In method calls. A loop's variable would first be copied, which costs as much as one."""
    gains = Counter(ir.local_of(node.receiver) for node in nodes if isinstance(node, ir.MethodCall))
    for loop in (node for node in nodes if isinstance(node, ir.For)):
        gains[ir.local_of(loop.items)] += 2
        gains[loop.local] -= 1
    return gains
