"""Unrolls a loop over a few tuples or ints that are written out, such as the neighbours of a cell.

Each tuple can then be split into locals, and is neither built nor unpacked.
"""

from collections.abc import Callable

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import INT
from pythonscript.compiler.passes.optimise.exits import Exit, jumps_of, without_exits
from pythonscript.compiler.passes.optimise.splicing import copied, written_locals
from pythonscript.compiler.passes.uses import is_read_once

_MOST_NODES = 600
_MOST_INTS = 3
_UNCOPIED = (ir.Lambda, ir.Try, ir.Await, ir.Yield, ir.For, ir.While)


def unroll_short_loops(scope: ir.Scope, value_of: Callable[[Expr], Expr | None]) -> bool:
    """Whether there were any. `value_of` gives the display that a constant stands for."""
    has_changed = False
    for block in list(ir.blocks(scope.body))[::-1]:
        for loop in [each for each in block if isinstance(each, ir.For)]:
            at = block.index(loop)
            match block[max(at - 1, 0) : at]:
                case [ir.Assign(ir.LocalRef(name), rows, augmented=False)] if name is ir.local_of(loop.items):
                    if _is_short(loop, rows) and is_read_once(name, scope):
                        block[at - 1 : at + 1] = _unrolled(loop, rows, scope)
                case _:
                    rows = _written_out(value_of(loop.items)) or loop.items
                    if _is_short(loop, rows):
                        block[at : at + 1] = _unrolled(loop, rows, scope)
            has_changed |= loop not in block
    return has_changed


def _written_out(value: Expr | None) -> Expr | None:
    """A constant made of ints, as any function can write it."""
    if not isinstance(value, ir.ListLiteral | ir.TupleLiteral):
        return ir.literal(value.value) if value and value.ty == INT and value.value is not None else None
    items = [item for item in map(_written_out, value.items) if item]
    return ir.tuple_literal(items) if len(items) == len(value.items) else None


def _is_short(loop: ir.For, display: Expr) -> bool:
    rows = display.operands() if isinstance(display, ir.ListLiteral | ir.TupleLiteral) else ()
    are_tuples = all(isinstance(row, ir.TupleLiteral) for row in rows)
    are_ints = len(rows) <= _MOST_INTS and all(row.ty == INT for row in rows)
    if not rows or not (are_tuples or are_ints):
        return False
    items = [item for row in rows for item in row.operands()] if are_tuples else rows
    are_constant = all(item.constant for item in items)
    if are_tuples and are_constant and not loop.local.is_temporary:
        return False
    # Tuples that are not constant cost far more, since each is built on every run.
    body, limit = ir.walk(*loop.body), _MOST_NODES if are_constant else 2 * _MOST_NODES
    if len(body) * len(rows) > limit or any(isinstance(node, _UNCOPIED) for node in body):
        return False
    changed = {loop.local, *written_locals(loop.body)}
    return all(map(_is_arithmetic, items)) and changed.isdisjoint(ir.walk(*items))


def _is_arithmetic(node: Expr) -> bool:
    """Of variables alone, so that it cannot fail."""
    is_sum = isinstance(node, ir.Unary | ir.Binary) and all(map(_is_arithmetic, node.operands()))
    return node.constant or (node.stable and (is_sum or isinstance(node, ir.LocalRef)))


def _unrolled(loop: ir.For, display: Expr, scope: ir.Scope) -> list[ir.Stmt]:
    turn, whole = object(), object()
    for home, jump in list(jumps_of(loop.body)):
        home[home.index(jump)] = Exit(whole if isinstance(jump, ir.Break) else turn, line=jump.line)
    body = without_exits(loop.body, turn, scope)
    statements: list[ir.Stmt] = []
    for row in display.operands():
        statements.append(ir.Assign(ir.ref(loop.local, row.ty), row, line=loop.line))
        statements += copied(body)
    return without_exits(statements, whole, scope)
