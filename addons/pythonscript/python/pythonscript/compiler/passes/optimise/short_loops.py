"""Unrolls a loop over a few tuples or ints that are written out, such as the neighbours of a cell.

Each tuple can then be split into locals, and is neither built nor unpacked.
"""

from collections.abc import Callable
from functools import partial

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import INT
from pythonscript.compiler.passes.optimise.exits import Exit, jumps_of, without_exits
from pythonscript.compiler.passes.optimise.splicing import copied, written_locals
from pythonscript.compiler.passes.uses import is_read_once

_MOST_NODES = 600
_MOST_INTS = 3
_MOST_READS = 3
_UNCOPIED = (ir.Lambda, ir.Try, ir.Await, ir.Yield, ir.For, ir.While)


def unroll_short_loops(scope: ir.Scope, value_of: Callable[[Expr], Expr | None]) -> bool:
    """Whether there were any. `value_of` gives the display that a constant stands for."""
    has_changed = False
    for block in list(ir.blocks(scope.body))[::-1]:
        for loop in [each for each in block if isinstance(each, ir.For)]:
            maker = _maker_of_items(block[: block.index(loop)], loop, scope)
            rows = maker.value if maker else _rows_of(loop.items, value_of)
            if _is_short(loop, rows):
                at = block.index(loop)
                block[at : at + 1] = _unrolled(loop, rows, scope)
                block[:] = [each for each in block if each is not maker]
            has_changed |= loop not in block
    return has_changed


def _maker_of_items(before: list[ir.Stmt], loop: ir.For, scope: ir.Scope) -> ir.Assign | None:
    """What has just filled the variable that only the loop reads. A comprehension starts its list between."""
    for statement in reversed(before[-2:]):
        match statement:
            case ir.Assign(ir.LocalRef(name), augmented=False) if name is ir.local_of(loop.items):
                return statement if is_read_once(name, scope) else None
            case ir.Assign(ir.LocalRef(ir.Local(is_temporary=True)), ir.ListLiteral([])):
                continue
        break
    return None


def _rows_of(items: Expr, value_of: Callable[[Expr], Expr | None]) -> Expr:
    match items:
        case ir.MethodCall(table, "values") if isinstance(entries := value_of(table), ir.DictLiteral):
            keys = [each.value for each in entries.items[::2]]
            are_distinct = None not in keys and len(set(keys)) == len(keys)
            return (_written_out(ir.array(entries.items[1::2])) if are_distinct else None) or items
        case ir.Call(ir.Global("range", None), [ir.Expr(value=-1), ir.Expr(value=2)]):
            return ir.array(map(ir.literal, (-1, 0, 1)))
        case ir.Call(
            ir.Global("range", None),
            [ir.Binary(at, "-", ir.Const(value=1)) as first, ir.Binary(again, "+", ir.Const(value=2))],
        ) if ir.same(at, again):
            return ir.array([first, at, ir.binary(at, "+", ir.literal(1), INT)])
    return _written_out(value_of(items)) or items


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
    if are_tuples and are_constant and not (loop.local.is_temporary or _is_only_indexed(loop)):
        return False
    # Tuples that are not constant cost far more, since each is built on every run.
    body, limit = ir.walk(*loop.body), _MOST_NODES if are_constant else 2 * _MOST_NODES
    if len(body) * len(rows) > limit or any(isinstance(node, _UNCOPIED) for node in body):
        return False
    changed = {loop.local, *written_locals(loop.body)}
    return all(map(_is_arithmetic, items)) and changed.isdisjoint(ir.walk(*items))


def _is_only_indexed(loop: ir.For) -> bool:
    nodes = ir.walk(*loop.body)
    bases = (each.base for each in nodes if isinstance(each, ir.Index) and each.index.constant)
    return list(map(ir.local_of, bases)).count(loop.local) == nodes.count(loop.local)


def _is_arithmetic(node: Expr) -> bool:
    """Of variables alone, so that it cannot fail."""
    is_sum = isinstance(node, ir.Unary | ir.Binary) and all(map(_is_arithmetic, node.operands()))
    return node.constant or (node.stable and (is_sum or isinstance(node, ir.LocalRef)))


def _unrolled(loop: ir.For, display: Expr, scope: ir.Scope) -> list[ir.Stmt]:
    turn, whole = object(), object()
    can_go = all(map(_is_typed, display.operands())) and _is_only_read_within(loop, scope)
    for home, jump in list(jumps_of(loop.body)):
        home[home.index(jump)] = Exit(whole if isinstance(jump, ir.Break) else turn, line=jump.line)
    body = without_exits(loop.body, turn, scope)
    statements: list[ir.Stmt] = []
    for row in display.operands():
        if can_go and row.ty == INT:
            statements += copied(body, partial(_in_place_of, loop.local, row))
        else:
            statements += [ir.Assign(ir.ref(loop.local, row.ty), row, line=loop.line), *copied(body)]
    return without_exits(statements, whole, scope)


def _is_only_read_within(loop: ir.For, scope: ir.Scope) -> bool:
    """And seldom. Equal sums that take its place can then be seen to be equal."""
    reads = ir.walk(*loop.body).count(loop.local)
    is_within = loop.local in scope.locals and ir.walk(*scope.body).count(loop.local) == reads + 1
    return is_within and reads <= _MOST_READS and loop.local not in written_locals(loop.body)


def _is_typed(number: Expr) -> bool:
    locals_ = (each for each in ir.walk(number) if isinstance(each, ir.Local))
    return not number.constant and all(each.annotation == ir.NativeType("int") for each in locals_)


def _in_place_of(local: ir.Local, value: Expr, node: Expr) -> Expr:
    return value if ir.local_of(node) is local else node
