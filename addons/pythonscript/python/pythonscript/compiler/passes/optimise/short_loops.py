"""Unrolls a loop over a few tuples that are written out, such as the four directions of a grid.

Each tuple can then be split into locals, and is neither built nor unpacked.
"""

from pythonscript.compiler import ir
from pythonscript.compiler.passes.optimise.exits import Exit, jumps_of, without_exits
from pythonscript.compiler.passes.optimise.splicing import copied

_MOST_NODES = 500
_UNCOPIED = (ir.Lambda, ir.Try, ir.Await, ir.Yield, ir.For, ir.While)


def unroll_short_loops(scope: ir.Scope) -> None:
    for block in list(ir.blocks(scope.body)):
        for loop in [each for each in block if isinstance(each, ir.For) and _is_short(each)]:
            at = block.index(loop)
            block[at : at + 1] = _unrolled(loop, scope)


def _is_short(loop: ir.For) -> bool:
    if not isinstance(loop.items, ir.ListLiteral) or not loop.local.is_temporary:
        return False
    rows = loop.items.items
    if not rows or not all(isinstance(row, ir.TupleLiteral) for row in rows):
        return False
    body = ir.walk(*loop.body)
    is_fixed = all(item.constant for row in rows for item in row.operands())
    is_small = len(body) * len(rows) <= _MOST_NODES and not any(isinstance(node, _UNCOPIED) for node in body)
    return is_fixed and is_small and not any(isinstance(jump, ir.Break) for _, jump in jumps_of(loop.body))


def _unrolled(loop: ir.For, scope: ir.Scope) -> list[ir.Stmt]:
    label = object()
    for home, jump in list(jumps_of(loop.body)):
        home[home.index(jump)] = Exit(label, line=jump.line)
    body = without_exits(loop.body, label, scope)
    statements: list[ir.Stmt] = []
    for row in loop.items.operands():
        statements.append(ir.Assign(ir.ref(loop.local, row.ty), row, line=loop.line))
        statements += copied(body, lambda node: node, lambda local: local)
    return statements
