"""Loops over a copy of a dict's values, where that is the same. Each step by key hashes the key twice."""

from collections.abc import Callable

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import list_of
from pythonscript.compiler.passes.optimise.invariants import may_run_other_code
from pythonscript.compiler.passes.optimise.rewriter import annotation_of


def loop_over_values(scope: ir.Scope, value_of: Callable[[Expr], Expr | None]) -> None:
    """`value_of` gives the display that a constant stands for."""
    loops = (each for block in ir.blocks(scope.body) for each in block if isinstance(each, ir.For))
    for loop in [each for each in loops if each.items.ty.kind == "dict" and each.local.is_temporary]:
        nodes = ir.walk(*loop.body)
        reads = [each for each in nodes if isinstance(each, ir.Index) and _is_entry(each, loop)]
        is_only_use = len(reads) == 1 and ir.walk(*scope.body).count(loop.local) == 2
        if is_only_use and (value_of(loop.items) or not any(map(_is_in_the_way, nodes))):
            _take_values(loop, reads[0], scope)


def _is_entry(read: ir.Index, loop: ir.For) -> bool:
    return ir.local_of(read.index) is loop.local and ir.same(read.base, loop.items)


def _is_in_the_way(node: ir.Node) -> bool:
    """It may change a dict, or end the loop long before the copy would have paid."""
    match node:
        case ir.Assign(ir.Index(base)):
            return base.ty.kind not in ("list", "set")
        case ir.MethodCall(purity=ir.Purity.IMPURE) if node.receiver.ty.kind == "dict":
            return True
    return isinstance(node, ir.Break | ir.Return | ir.Lambda | ir.Await) or may_run_other_code(node)


def _take_values(loop: ir.For, read: ir.Index, scope: ir.Scope) -> None:
    scope.locals.remove(loop.local)
    loop.items = ir.method(loop.items, "values", [], list_of(read.ty))
    match loop.body[0]:
        case ir.Assign(ir.LocalRef(local), value, augmented=False) if value is read:
            loop.local = local
            del loop.body[0]
        case _:
            loop.local = ir.Local("value", annotation_of(read.ty), is_temporary=True)
            scope.locals.append(loop.local)
            ir.rewrite(loop, lambda node: ir.ref(loop.local, read.ty) if node is read else node)
