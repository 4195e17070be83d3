"""Tests an object whose class has `__bool__` or `__len__`, without asking which methods it has."""

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import BOOL, INT, is_plain_class
from pythonscript.compiler.passes.optimise.definitions import class_of
from pythonscript.compiler.passes.optimise.rewriter import Rewriter


def by_method(rewriter: Rewriter, node: Expr) -> Expr | None:
    if not rewriter.is_hot or not ir.is_primitive(node, "PyValues.truth"):
        return None
    [owner], definitions = node.operands(), rewriter.definitions
    if owner.ty == BOOL:  # It was not known to be, until a call was inlined.
        return owner
    info = class_of(owner, rewriter.function)
    if not is_plain_class(info):
        return None
    if definitions.versions(info, "__bool__"):
        return rewriter.apply(ir.method(owner, "__bool__", [], BOOL, effects=True))
    if definitions.overrides(info, "__bool__") or not definitions.versions(info, "__len__"):
        return None
    size = rewriter.apply(ir.method(owner, "__len__", [], INT, effects=True))
    return ir.binary(size, ">", ir.literal(0), BOOL)
