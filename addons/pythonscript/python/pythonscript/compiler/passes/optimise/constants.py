"""Makes a constant of a display that would otherwise be built again on each run."""

from collections.abc import Hashable

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import UNBOXED_PAIR
from pythonscript.compiler.passes.optimise.rewriter import Rewriter


class Constants:
    """GDScript's constant arrays are read-only, as tuples are."""

    def __init__(self) -> None:
        self._names: dict[tuple[ir.ScriptName, Hashable], str] = {}
        self._made: set[Expr] = set()

    def hoist(self, rewriter: Rewriter, node: Expr) -> Expr | None:
        is_fixed = isinstance(node, ir.TupleLiteral) or (
            isinstance(node, ir.ListLiteral) and node is rewriter.only_read
        )
        if not rewriter.is_hot or not is_fixed or not all(map(self._is_constant, node.operands())):
            return None
        script, value = rewriter.function.script, ir.array(node.operands())
        key = script.name, ir.shape(value)
        if key not in self._names:
            self._names[key] = f"_{script.name.alias}_items_{len(script.body.constants)}"
            script.body.constants.append(ir.ConstDef(self._names[key], value, line=rewriter.line))
        made = ir.Global(self._names[key], ty=node.ty, purity=ir.Purity.STABLE)
        self._made.add(made)
        return made

    def _is_constant(self, item: Expr) -> bool:
        item = item.operand if isinstance(item, ir.Unary) and item.constant else item
        return isinstance(item, ir.Const) or item in self._made or (item.constant and item.ty == UNBOXED_PAIR)
