"""Writes out a small table that a module makes by a comprehension over literals, such as a cell's neighbours.

It can then be a constant, and a loop over it can be unrolled.
"""

import ast
import math
from typing import Any

from pythonscript.compiler.check.edits import edited
from pythonscript.compiler.check.main_blocks import bound_names

_MOST_TURNS = 125
_LARGEST = 100
_FUNCTIONS = {"abs": abs, "range": range}
_SAFE = (
    *(ast.comprehension, ast.Tuple, ast.List, ast.Name, ast.Constant, ast.Call),
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.UnaryOp, ast.USub, ast.Not),
    *(ast.BoolOp, ast.boolop, ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE),
    ast.expr_context,
)
"""With these, it does nothing but give a value."""


def with_tables_written_out(text: str, tree: ast.Module) -> str:
    values = (each.value for each in tree.body if isinstance(each, ast.Assign | ast.AnnAssign))
    tables = [(each, rows) for each in values if isinstance(each, ast.ListComp) and (rows := _rows_of(each))]
    if not tables or _may_hide_functions(tree):
        return text
    return edited(text, [(each, each, repr(rows)) for each, rows in tables])


def _may_hide_functions(tree: ast.Module) -> bool:
    has_star = any(isinstance(node, ast.alias) and node.name == "*" for node in ast.walk(tree))
    return has_star or not bound_names(tree.body).isdisjoint(_FUNCTIONS)


def _rows_of(comprehension: ast.ListComp) -> list[object]:
    """Empty unless they are small ints, or tuples of those."""
    _, *nodes = ast.walk(comprehension)
    if not all(isinstance(node, _SAFE) for node in nodes):
        return []
    if not all(_is_small(node.value) for node in nodes if isinstance(node, ast.Constant)):
        return []
    if any(each.is_async for each in comprehension.generators):
        return []
    try:
        sizes = [len(_evaluated(each.iter)) for each in comprehension.generators]
        rows: list[object] = _evaluated(comprehension) if math.prod(sizes) <= _MOST_TURNS else []
    except (NameError, OverflowError, TypeError, ValueError):
        return []
    parts = [part for row in rows for part in (row if isinstance(row, tuple) else [row])]
    return rows if all(map(_is_small, parts)) else []


def _is_small(value: object) -> bool:
    return type(value) is int and abs(value) < _LARGEST


def _evaluated(node: ast.expr) -> Any:
    return eval(compile(ast.Expression(node), "", "eval"), {"__builtins__": _FUNCTIONS})
