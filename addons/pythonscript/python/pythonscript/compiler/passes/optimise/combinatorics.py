"""Turns a short `product` or `combinations` into the nested loops that it stands for."""

from dataclasses import replace

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.passes.optimise.rewriter import Rewriter

_SPECIALISED = {("combinations", 2), ("product", 2), ("product", 3)}


def specialise(rewriter: Rewriter, node: Expr) -> Expr | None:
    match node:
        case ir.Call(ir.Global("combinations") as function, [items, ir.Const(value=size)]):
            given = [items]
        case ir.Call(ir.Global("product") as function, [ir.TupleLiteral(pools)]):
            given, size = list(pools), len(pools)
        case _:
            return None
    callee = rewriter.definitions.only_callee(node, rewriter.function)
    if (function.name, size) not in _SPECIALISED or not callee or not callee.is_library:
        return None
    return rewriter.apply(
        ir.call(replace(function, name=f"_{function.name}_of_{size}"), given, node.ty, True)
    )
