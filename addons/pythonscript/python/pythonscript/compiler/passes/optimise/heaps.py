"""Gives `heapq` a copy of each function for each way of comparing items, which the caller's types choose."""

from dataclasses import replace

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import heap_orders
from pythonscript.compiler.model.types import ANY, Ty
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.rewriter import Rewriter
from pythonscript.compiler.passes.optimise.splicing import copied


class Heaps:
    """The way is the last argument: see `intrinsics.precedes`. For `__lt__`, each class has a copy."""

    def __init__(self, definitions: Definitions, hot: set[Definition]) -> None:
        self._definitions, self._hot = definitions, hot
        self._names: dict[tuple[Definition, int, Ty], str] = {}
        self._bodies = {  # Other passes will change the originals.
            function: copied(function.code.body)
            for function in definitions.functions
            if takes_order(function)
        }

    def specialise(self, rewriter: Rewriter, node: Expr) -> Expr | None:
        changed = self._redirected(node, rewriter.function, ANY) if self._bodies and rewriter.is_hot else node
        if changed is node:
            return None
        match node:
            case ir.Call(ir.Global("heappushpop")):  # It often ends at its first test, so is worth inlining.
                return rewriter.apply(changed)
        return changed

    def _redirected(self, node: Expr, caller: Definition, item: Ty) -> Expr:
        match node:
            case ir.Call(ir.Global() as name, [*arguments, ir.Const(value=int(order))]):
                callee = self._definitions.only_callee(node, caller)
                if callee and callee in self._bodies and len(arguments) == len(callee.code.parameters) - 1:
                    is_named = order == heap_orders.BY_METHOD and item == ANY
                    copy = replace(
                        name, name=self._copy(callee, order, arguments[0].ty.item if is_named else item)
                    )
                    return replace(node, callee=copy, arguments=tuple(arguments))
        return node

    def _copy(self, function: Definition, order: int, item: Ty) -> str:
        if (function, order, item) not in self._names:
            code = function.code
            name = self._names[function, order, item] = f"{code.name}_{len(self._names) + 1}"
            *kept, last = (each.local for each in code.parameters)
            own = {local: replace(local) for local in (*kept, *code.locals)}

            def change(node: Expr) -> Expr:
                if isinstance(node, ir.LocalRef):
                    return ir.literal(order) if node.local is last else replace(node, local=own[node.local])
                if isinstance(node, ir.Index):  # Only a `__lt__` that changed the heap could make it fail.
                    return replace(node, may_fail=False)
                if isinstance(node, ir.MethodCall) and node.name == "__lt__":
                    return ir.with_operands(node, (each.typed(item) for each in node.operands()))
                return self._redirected(_folded(node), function, item)

            made = replace(
                code,
                name=name,
                parameters=[ir.Param(own[local]) for local in kept],
                body=copied(self._bodies[function], change, own.__getitem__),
                locals=[own[local] for local in code.locals],
            )
            self._hot.add(self._definitions.add_copy(function, made))
        return self._names[function, order, item]


def takes_order(function: Definition) -> bool:
    last = function.code.parameters[-1:]
    return function.is_of_heapq and any(each.local.name.lstrip("_") == "order" for each in last)


def _folded(node: Expr) -> Expr:
    match node:
        case ir.Binary(ir.Const(value=int(left)), "==", ir.Const(value=int(right))):
            return ir.literal(left == right)
        case ir.Logical("and", [ir.Const(value=bool(holds)) as first, *rest]):
            return ir.joined("and", rest) if holds else first
        case ir.Choice(ir.Const(value=bool(holds))):
            return node.then if holds else node.otherwise
    return node
