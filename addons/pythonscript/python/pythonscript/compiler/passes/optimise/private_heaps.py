"""Keeps a heap as sorted runs, where nothing can see its layout. Sifting in GDScript is far slower.

The heap must be a local that is only heapified when new, pushed to, popped, peeked at and counted, and
sorted or searched for an extreme outside any loop. Its items must be made of ints and strings,
so that equal ones cannot be told apart.
"""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import TypeGuard

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import heap_orders
from pythonscript.compiler.model.types import ANY, INT, list_of
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.heaps import takes_order
from pythonscript.compiler.passes.optimise.rewriter import Rewriter, beyond_reach
from pythonscript.compiler.passes.optimise.splicing import replace_statements

_OPERATIONS = ("heapify", "heappush", "heappop", "heapreplace", "heappushpop")
_UNORDERED = ("PyLists.extreme", "PyLists.extreme_natively", "PyLists.sorted_natively")


def keep_as_runs(definitions: Definitions, function: Definition, scope: ir.Scope) -> None:
    if not any(node.name in _OPERATIONS for node in function.nodes[ir.Global]):
        return
    nodes = ir.walk(*scope.body)
    calls = [node for node in nodes if isinstance(node, ir.Call) and _is_exact(node, definitions, function)]
    starts = dict(_heapified(scope, calls, nodes))
    operands = [call.arguments[0] for call in calls if not _is_heapify(call) or call in starts.values()]
    surveys = _surveys(scope)
    uses = [each for node in nodes if node not in starts for each in _blind_uses(node)]
    uses += [*operands, *(each.target for each in starts), *(each.operands()[0] for each in surveys)]
    tested = {node.left for node in nodes if isinstance(node, ir.Binary) and any(_blind_uses(node))}
    sizes = set[Expr](filter(_is_size, nodes)) - surveys - tested
    hidden = set(beyond_reach(nodes))
    uses += [each.operands()[0] for each in sizes if ir.local_of(each.operands()[0]) not in hidden]
    blind = Counter(map(ir.local_of, uses))
    assignments = [node for node in nodes if isinstance(node, ir.Assign) and node not in starts]
    blind.subtract(ir.local_of(each.target.base) for each in assignments if isinstance(each.target, ir.Index))
    heaps = {
        heap
        for heap in map(ir.local_of, operands)
        if heap and heap in scope.locals and blind[heap] == nodes.count(heap)
    }
    for each in assignments:
        if each.local in heaps and each.value.operands():
            each.value = ir.array([each.value], list_of(each.value.ty))
    for start, call in starts.items():
        if start.local in heaps:
            start.value = ir.primitive("PyRuns.of", [start.value], start.value.ty, effects=True)
            replace_statements(scope.body, partial(_without, call))
    for heap in [each for each in scope.locals if each in heaps and each in ir.walk(*sizes)]:
        _Counting(definitions, function, scope, heap, sizes).run(is_hot=False)
    for statement in scope.body:
        ir.rewrite(statement, lambda node: _on_runs(node, heaps, surveys))


class _Counting(Rewriter):
    """Keeps a heap's size in a variable, since runs do not know it."""

    def __init__(
        self,
        definitions: Definitions,
        function: Definition,
        scope: ir.Scope,
        heap: ir.Local,
        sizes: set[Expr],
    ) -> None:
        super().__init__(definitions, function, scope, [lambda _, node: self._counted(node)])
        self._heap, self._sizes = heap, sizes
        self._count = self.new_local("count", INT).with_fields({"purity": ir.Purity.READS, "natural": True})

    def _statement(self, statement: ir.Stmt) -> None:
        super()._statement(statement)
        if isinstance(statement, ir.Assign) and statement.local is self._heap:
            items = ir.primitive("PyRuns.items", [statement.target], list_of(ANY))
            size = ir.method(items, "size", [], INT) if statement.value.operands() else ir.literal(0)
            self.add(ir.Assign(self._count, size))

    def _counted(self, node: Expr) -> Expr | None:
        match node:
            case ir.MethodCall(ir.LocalRef(self._heap)) if node in self._sizes:
                return self._count
            case ir.Call(ir.Global("heappush"), [ir.LocalRef(self._heap) as heap, item, order]):
                item = self.reusable(item)
                self.add(self._step("+"))
                return ir.with_operands(node, [heap, item, order])
            case ir.Call(ir.Global("heappop"), [ir.LocalRef(self._heap) as heap, _]):
                self.if_(heap, [self._step("-")])
        return None

    def _step(self, operator: str) -> ir.Stmt:
        return ir.Assign(self._count, ir.binary(self._count, operator, ir.literal(1), INT), augmented=True)


def _is_size(node: ir.Node) -> TypeGuard[ir.MethodCall]:
    return isinstance(node, ir.MethodCall) and node.name == "size"


def _without(call: ir.Call, statement: ir.Stmt) -> list[ir.Stmt] | None:
    return [] if isinstance(statement, ir.Eval) and statement.value is call else None


def _is_heapify(call: ir.Call) -> bool:
    return isinstance(call.callee, ir.Global) and call.callee.name == "heapify"


def _heapified(
    scope: ir.Scope, calls: list[ir.Call], nodes: list[ir.Node]
) -> Iterator[tuple[ir.Assign, ir.Call]]:
    """Each assignment of a new list that the next statement heapifies, with that call."""
    for first, second in (pair for block in ir.blocks(scope.body) for pair in pairwise(block)):
        call = second.value if isinstance(second, ir.Eval) else None
        if not (isinstance(first, ir.Assign) and first.local and isinstance(call, ir.Call)):
            continue
        is_heapified = call in calls and _is_heapify(call) and ir.local_of(call.arguments[0]) is first.local
        if is_heapified and _is_new(first.value, nodes):
            yield first, call


def _is_new(items: Expr, nodes: list[ir.Node]) -> bool:
    """A display, or the temporary of a comprehension that goes nowhere else."""
    if not isinstance(items, ir.LocalRef) or not items.local.is_temporary:
        return isinstance(items, ir.ListLiteral)
    assignments = [node for node in nodes if isinstance(node, ir.Assign)]
    is_built = any(
        each.local is items.local and isinstance(each.value, ir.ListLiteral) for each in assignments
    )
    return is_built and sum(ir.local_of(each.value) is items.local for each in assignments) == 1


def _surveys(scope: ir.Scope) -> set[Expr]:
    """What runs only once, and needs all of a list's items but not their order. Not a test for emptiness."""
    once = [each for each in scope.body if isinstance(each, ir.Assign | ir.Eval | ir.Return)]
    nodes = ir.walk(*once)
    tests = {node.left for node in nodes if isinstance(node, ir.Binary) and list(_blind_uses(node))}
    return {node for node in nodes if isinstance(node, Expr) and _is_survey(node)} - tests


def _is_survey(node: Expr) -> bool:
    match node:
        case ir.Primitive(name, [ir.LocalRef()] | [ir.LocalRef(), ir.Const()]):
            return name in _UNORDERED
    return _is_size(node)


def _is_exact(call: ir.Call, definitions: Definitions, caller: Definition) -> bool:
    callee = definitions.only_callee(call, caller)
    if not callee or not takes_order(callee) or callee.code.name not in _OPERATIONS:
        return False
    heap, *_, order = call.arguments
    # The item of `heapreplace` will be written twice, and evaluated after a test of the heap.
    is_simple = callee.code.name != "heapreplace" or not call.arguments[1].effects
    is_given = is_simple and len(call.arguments) == len(callee.code.parameters)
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


def _on_runs(node: Expr, heaps: set[ir.Local], surveys: set[Expr]) -> Expr:
    match node:
        case ir.MethodCall(heap) | ir.Primitive(_, [heap, *_]) if (
            node in surveys and ir.local_of(heap) in heaps
        ):
            return ir.with_operands(
                node, [ir.primitive("PyRuns.items", [heap], heap.ty), *node.operands()[1:]]
            )
        case ir.Call(ir.Global("heapreplace"), [heap, item, order]) if ir.local_of(heap) in heaps:
            failure = ir.with_operands(node, [ir.array([], heap.ty), item, order])
            replaced = ir.primitive("PyRuns.replace", [heap, item], node.ty, effects=True)
            return ir.choice(heap, replaced, failure, node.ty)
        case ir.Call(ir.Global("heappushpop"), [heap, item, _]) if ir.local_of(heap) in heaps:
            return ir.primitive("PyRuns.push_pop", [heap, item], node.ty, effects=True)
        case ir.Call(ir.Global("heappush"), [heap, item, _]) if ir.local_of(heap) in heaps:
            return ir.void(ir.primitive("PyRuns.push", [heap, item]))
        case ir.Call(ir.Global("heappop"), [heap, order]) if ir.local_of(heap) in heaps:
            failure = ir.with_operands(node, [ir.array([], heap.ty), order])
            return ir.choice(
                heap, ir.primitive("PyRuns.pop", [heap], node.ty, effects=True), failure, node.ty
            )
        case ir.Index(heap) if ir.local_of(heap) in heaps:
            return ir.index(node.typed(heap.ty), 0, node.ty)
    return node
