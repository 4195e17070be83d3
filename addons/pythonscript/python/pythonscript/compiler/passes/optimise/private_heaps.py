"""Keeps a heap as sorted runs, where nothing can see its layout. Sifting in GDScript is far slower.

The heap must be a local that is only pushed to, popped, peeked at and tested for emptiness. Its items must be
made of ints and strings, so that equal ones cannot be told apart.
"""

from collections import Counter
from collections.abc import Iterator

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import heap_orders
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.heaps import takes_order

_OPERATIONS = ("heappush", "heappop")


def keep_as_runs(definitions: Definitions, function: Definition, scope: ir.Scope) -> None:
    if not any(node.name in _OPERATIONS for node in function.nodes[ir.Global]):
        return
    nodes = ir.walk(*scope.body)
    calls = [node for node in nodes if isinstance(node, ir.Call) and _is_exact(node, definitions, function)]
    operands = [call.arguments[0] for call in calls]
    blind = Counter(map(ir.local_of, [*operands, *(each for node in nodes for each in _blind_uses(node))]))
    for node in nodes:
        if isinstance(node, ir.Assign) and isinstance(node.target, ir.Index):
            blind[ir.local_of(node.target.base)] -= 1
    heaps = {
        heap
        for heap in map(ir.local_of, operands)
        if heap and heap in scope.locals and blind[heap] == nodes.count(heap)
    }
    for node in nodes:
        if isinstance(node, ir.Assign) and node.local in heaps and node.value.operands():
            node.value = ir.array([node.value], node.value.ty)
    for statement in scope.body:
        ir.rewrite(statement, lambda node: _on_runs(node, heaps))


def _is_exact(call: ir.Call, definitions: Definitions, caller: Definition) -> bool:
    callee = definitions.only_callee(call, caller)
    if not callee or not takes_order(callee) or callee.code.name not in _OPERATIONS:
        return False
    heap, *_, order = call.arguments
    is_given = len(call.arguments) == len(callee.code.parameters)
    return is_given and order.value == heap_orders.NATIVE and heap.ty.item.kind != "float"


def _blind_uses(node: ir.Node) -> Iterator[Expr]:
    """Its operands that would do as well if they were runs."""
    match node:
        case ir.Assign(target, ir.ListLiteral([] | [_]), augmented=False):
            yield target
        case ir.Branch(test=Expr() as test) | ir.While(test=test) | ir.Choice(test=test):
            yield test
        case ir.Truth() | ir.Logical() | ir.Unary(operator="not"):
            yield from node.operands()
        case ir.Binary(ir.MethodCall(items, "size"), "==" | "!=" | ">", ir.Const(value=0)):
            yield items
        case ir.Index(items, ir.Const(value=0)):
            yield items


def _on_runs(node: Expr, heaps: set[ir.Local]) -> Expr:
    match node:
        case ir.Call(ir.Global("heappush"), [heap, item, _]) if ir.local_of(heap) in heaps:
            return ir.void(ir.primitive("PyRuns.push", [heap, item]))
        case ir.Call(ir.Global("heappop"), [heap, _]) if ir.local_of(heap) in heaps:
            # With no runs it is an empty list, for which `heapq` raises.
            return ir.choice(heap, ir.primitive("PyRuns.pop", [heap], node.ty, effects=True), node, node.ty)
        case ir.Index(heap) if ir.local_of(heap) in heaps:
            return ir.index(node, 0, node.ty)
    return node
