"""Reads the row of `grid[y][x]` into a local before a loop that changes neither `y` nor the list of rows."""

from collections.abc import Container, Hashable
from dataclasses import replace

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import INT, Ty
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.invariants import may_run_other_code
from pythonscript.compiler.passes.optimise.splicing import may_be_resource, written_locals

_ARRAY, _INT = ir.NativeType("Array"), ir.NativeType("int")
_NO_ROW = ("int", "float", "bool", "str", "none", "tuple")


def hoist_rows(definitions: Definitions, function: Definition, scope: ir.Scope) -> None:
    if not any(each.has(ir.Index) for each in (function, *function.absorbed)):
        return
    for block in ir.blocks(scope.body):  # Outer loops come first.
        for loop in [each for each in block if isinstance(each, ir.For)]:
            at = block.index(loop)
            block[at:at] = _load_before(loop, _cells_of_fixed_rows(definitions, function, loop), scope)


def _cells_of_fixed_rows(definitions: Definitions, function: Definition, loop: ir.For) -> set[Expr]:
    """Only those that are read, since a store to a missing row has its own message."""
    cells = set(filter(_is_cell, ir.by_class(ir.walk(*loop.body))[ir.Index]))
    if not cells or any(map(_may_move_rows, whole := ir.walk(loop))):
        return set()
    changed = set(written_locals([loop]))
    targets = {node.target for node in whole if isinstance(node, ir.Assign)}
    stored = {each.name for each in targets if isinstance(each, ir.Field)}

    def is_fixed(row: Expr) -> bool:
        match row:
            case ir.Index(ir.LocalRef(local, stable=True), at):
                return local.annotation == _ARRAY and local not in changed and _is_sum(at, changed)
            case ir.Index(ir.Field(ir.SelfRef(), name, stored=True) as grid, at) if name not in stored:
                variable = definitions.variable_of(grid, function)
                return bool(variable and variable.annotation == _ARRAY) and _is_sum(at, changed)
        return False

    return {cell for cell in cells - targets if is_fixed(cell.base)}


def _is_cell(node: ir.Index) -> bool:
    match node.base:
        case ir.Index(grid) as row if grid.ty.kind == grid.ty.item.kind == row.ty.kind == "list":
            return not may_be_resource(row.ty) and _is_sum(node.index, ())
    return False


def _is_sum(node: Expr, changed: Container[ir.Local | None]) -> bool:
    """Of ints that stay as they are, so that it can be worked out at any time, and cannot fail."""
    match node:
        case ir.LocalRef(local):
            return node.stable and local.annotation == _INT and local not in changed
        case ir.Binary(left, "+" | "-" | "*" | "&", right):
            return _is_sum(left, changed) and _is_sum(right, changed)
        case ir.Call(ir.Global("posmod", None), [dividend, divisor]):
            return divisor.constant and _is_sum(dividend, changed)
    return node.constant and node.ty == INT


def _may_move_rows(node: ir.Node) -> bool:
    match node:
        case ir.Assign(ir.Index(items)):
            return _may_be_a_grid(items.ty)
        case ir.MethodCall(items) if node.effects and _may_be_a_grid(items.ty):
            return True
    return isinstance(node, ir.Lambda | ir.Await) or may_run_other_code(node)


def _may_be_a_grid(ty: Ty) -> bool:
    is_flat = ty.kind == "list" and all(each.kind in _NO_ROW for each in ty.item.options)
    return not is_flat and ty.kind not in ("dict", "set")


def _load_before(loop: ir.For, cells: set[Expr], scope: ir.Scope) -> list[ir.Stmt]:
    rows: dict[Hashable, ir.Local] = {}
    loads: list[ir.Stmt] = []

    def read(node: Expr) -> Expr:
        if not (node in cells and isinstance(node, ir.Index) and isinstance(row := node.base, ir.Index)):
            return node
        if (shape := ir.shape(row)) not in rows:
            rows[shape] = ir.Local("row", _ARRAY, is_temporary=True, is_opaque=True)
            scope.locals.append(rows[shape])
            loads.append(ir.Assign(ir.ref(rows[shape], row.ty), _or_empty(row), line=loop.line))
        return replace(node, base=ir.ref(rows[shape], row.ty))

    if cells:
        ir.rewrite(loop, read)
    return loads


def _or_empty(row: ir.Index) -> Expr:
    """The loop may never read a missing row. If it does, the empty one raises the same error."""
    size = ir.method(row.base, "size", [], INT)
    tests = [
        ir.binary(row.index, "<", size),
        ir.binary(ir.binary(row.index, "+", size, INT), ">=", ir.literal(0)),
    ]
    return ir.choice(ir.joined("and", tests), replace(row, may_fail=False), ir.array([], row.ty), row.ty)
