"""Which functions may run very often: in a loop, in a recursion, or on every frame."""

from collections.abc import Iterable

from pythonscript.compiler import ir
from pythonscript.compiler.graphs import reached
from pythonscript.compiler.model.layout import EVERY_FRAME
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions


def hot_functions(definitions: Definitions) -> set[Definition]:
    def called(nodes: Iterable[ir.Node], caller: Definition) -> set[Definition]:
        uses = (node for node in nodes if isinstance(node, ir.Call | ir.MethodCall | ir.Field))
        return {
            each for node in uses for each in definitions.callees(definitions.as_call(node, caller), caller)
        }

    callees = {function: called(function.nodes, function) for function in definitions.functions}
    first: set[Definition] = set()
    for function, own in callees.items():
        if function.code.name in EVERY_FRAME or any(function in callees[each] for each in own):
            first.add(function)
        if own:
            first |= called(ir.walk(*(part for node in function.nodes for part in _repeated(node))), function)
    return reached(first, callees.__getitem__)


def _repeated(node: ir.Node) -> list[ir.Node]:
    if isinstance(node, ir.While):
        return [node.test, *node.body]
    return [*node.body] if isinstance(node, ir.For | ir.Lambda) else []
