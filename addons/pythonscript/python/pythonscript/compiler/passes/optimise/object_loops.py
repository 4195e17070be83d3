"""Tells GDScript the class of a list's items, so that a loop does not copy each to give it a type.

A release checks the class neither way. This runs last, on locals as they are declared.
"""

from pythonscript.compiler import ir
from pythonscript.compiler.model.types import is_plain_class
from pythonscript.compiler.passes.nullability import is_never_null


def cast_lists(function: ir.Function) -> None:
    clauses = [clause for block in ir.blocks(function.body) for clause in ir.clauses(block)]
    untyped = {
        each.local
        for each in clauses
        if isinstance(each, ir.Assign | ir.For) and each.local and each.declares == ir.VARIANT
    }
    for loop in clauses:
        if isinstance(loop, ir.For) and loop.declares and _is_list_of_objects(loop.items):
            is_typed = loop.declares != ir.VARIANT
            loop.casts = is_typed and is_never_null(loop.items, untyped)


def _is_list_of_objects(items: ir.Expr) -> bool:
    item = items.ty.item
    is_made_here = isinstance(items, ir.ListLiteral | ir.TupleLiteral)
    return (
        items.ty.kind == "list" and item.kind == "object" and is_plain_class(item.info) and not is_made_here
    )
