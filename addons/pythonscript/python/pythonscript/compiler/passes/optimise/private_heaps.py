"""Keeps a heap as sorted runs, where nothing can see its layout. Sifting in GDScript is far slower.

The heap must be a local or a hidden field that is only heapified when new, pushed to, popped, peeked at,
counted, sorted and searched for an extreme. Its items must be made of ints and strings, so that equal ones
cannot be told apart. It keeps the first run, and a second variable gets the rest: see `support/runs.gd`.
"""

from collections import Counter
from collections.abc import Container, Iterator
from itertools import pairwise

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import heap_orders
from pythonscript.compiler.model.types import ANY, INT, list_of
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.heaps import takes_order
from pythonscript.compiler.passes.optimise.hidden import Hidden
from pythonscript.compiler.passes.optimise.splicing import replace_statements

_OPERATIONS = {
    "heapify": "PyRuns.heapify",
    "heappush": "PyRuns.push",
    "heappop": "PyRuns.pop",
    "heapreplace": "PyRuns.replace",
    "heappushpop": "PyRuns.push_pop",
}
_UNORDERED = ("PyLists.extreme", "PyLists.extreme_natively", "PyLists.sorted_natively")
_ARRAY, _REST = ir.NativeType("Array"), list_of(ANY)

_Place = ir.Local | ir.VarDef


def keep_as_runs(definitions: Definitions, outside: Container[str] | None) -> None:
    users = {
        function: _Uses(definitions, function)
        for function in definitions.functions
        if not function.is_library and any(node.name in _OPERATIONS for node in function.nodes[ir.Global])
    }
    heaps = dict.fromkeys(heap for each in users.values() for heap in each.heaps)
    if names := {each.name for each in heaps if isinstance(each, ir.VarDef)}:
        hidden = Hidden(definitions, set(definitions.functions), outside).fields
        heaps = {each: None for each in heaps if isinstance(each, ir.Local) or each in hidden}
        for function in definitions.functions:
            if function not in users and any(node.name in names for node in function.nodes[ir.Field]):
                users[function] = _Uses(definitions, function)
    seen = {place for each in users.values() for place in each.seen}
    rests = {heap: _rest_of(heap, definitions) for heap in heaps if heap not in seen}
    for each in users.values() if rests else ():
        each.change(rests)


def _rest_of(heap: _Place, definitions: Definitions) -> _Place:
    if isinstance(heap, ir.Local):
        return ir.Local(f"{heap.name}_rest", _ARRAY, is_temporary=True)
    rest = ir.VarDef(f"_rest_of_{heap.name}", _ARRAY)
    next(cls for cls in definitions.classes if heap in cls.variables).variables.append(rest)
    return rest


class _Uses:
    """What one function does with heaps."""

    def __init__(self, definitions: Definitions, function: Definition) -> None:
        self._definitions, self._function = definitions, function
        self._scopes = ir.scopes(function.code)
        self._nodes = ir.walk(*function.code.parameters, *function.code.body)
        self._rests: dict[_Place | None, _Place] = {}
        self._tested = {each for node in self._nodes for each in _tested_sizes(node)}
        starts = dict(self._heapified())
        calls = [node for node in self._nodes if (name := self._operation(node)) and name != "heapify"]
        operands = [call.children[1] for call in (*calls, *starts.values())]
        self.heaps = list(filter(None, map(self._place, operands)))
        blind = [*operands, *(each.target for each in starts)]
        blind += [each for node in self._nodes if node not in starts for each in self._blind_uses(node)]
        others = Counter(self._nodes) - Counter(blind)
        stores = (node.target for node in self._nodes if isinstance(node, ir.Assign))
        others.update(each.base for each in stores if isinstance(each, ir.Index))
        self.seen: set[_Place | None] = {self._variable(node) for node in others}
        """Those whose layout it may see."""
        self.seen.update(self._variable(each) for each in blind if not self._place(each))
        self.seen.update(node.local for node in self._nodes if isinstance(node, ir.Param | ir.For))
        yields = (node for node in self._nodes if isinstance(node, ir.Yield))
        self.seen.update(each.sent for each in yields)

    def _variable(self, node: ir.Node) -> _Place | None:
        if isinstance(node, ir.Field):
            return self._definitions.variable_of(node, self._function)
        return node.local if isinstance(node, ir.LocalRef) else None

    def _place(self, node: ir.Node) -> _Place | None:
        """Its variable, if it may be mentioned again."""
        is_far = isinstance(node, ir.Field) and not (
            isinstance(node.owner, ir.LocalRef | ir.SelfRef) and node.owner.stable
        )
        return None if is_far else self._variable(node)

    def _of_heapq(self, node: ir.Node) -> Definition | None:
        callee = self._definitions.only_callee(node, self._function) if isinstance(node, ir.Call) else None
        return callee if callee and callee.is_of_heapq else None

    def _operation(self, call: ir.Node) -> str | None:
        """The name of the function, if runs can do what it does."""
        callee = self._of_heapq(call)
        if not (isinstance(call, ir.Call) and callee and takes_order(callee)):
            return None
        heap, *items, order = call.arguments
        # The item of `heapreplace` is evaluated after a test of the heap, and any item may replace a field.
        is_simple = not any(each.effects for each in items) or (
            callee.code.name != "heapreplace" and isinstance(heap, ir.LocalRef)
        )
        is_given = is_simple and len(call.arguments) == len(callee.code.parameters)
        is_exact = is_given and order.value == heap_orders.NATIVE and heap.ty.item.kind != "float"
        return callee.code.name if is_exact and callee.code.name in _OPERATIONS else None

    def _heapified(self) -> Iterator[tuple[ir.Assign, ir.Node]]:
        """Each assignment of a new list that the next statement heapifies, with that call."""
        blocks = (block for scope in self._scopes for block in ir.blocks(scope.body))
        for first, second in (pair for block in blocks for pair in pairwise(block)):
            match first, second:
                case ir.Assign(target, value, augmented=False), ir.Eval(ir.Call(_, [heap, _]) as call):
                    is_heapified = self._operation(call) == "heapify" and ir.same(heap, target)
                    if is_heapified and _is_new(value, self._nodes):
                        yield first, call

    def _surveyed(self, node: ir.Node) -> Expr | None:
        """The list, if it needs all of one's items but not their order."""
        match node:
            case ir.Primitive(name, [items] | [items, ir.Const()]) if name in _UNORDERED:
                return items
            case ir.Call(ir.Global("nlargest" | "nsmallest"), [_, items]) if self._of_heapq(node):
                return items
        return None

    def _blind_uses(self, node: ir.Node) -> Iterator[Expr]:
        """Its operands that would do as well if they were runs."""
        match node:
            case ir.Assign(target, ir.ListLiteral([] | [_]), augmented=False):
                yield target
            case ir.Branch(test=Expr() as test) | ir.While(test=test) | ir.Choice(test=test):
                yield test
            case ir.Truth() | ir.Logical() | ir.Unary(operator="not"):
                yield from node.operands()
            case ir.MethodCall(items, "size" | "is_empty") | ir.Index(items, ir.Const(value=0)):
                yield items
            case _:
                yield from filter(None, [self._surveyed(node)])

    def change(self, rests: dict[_Place, _Place]) -> None:
        """`rests` has the second variable of each heap."""
        self._rests.update(rests.items())
        for scope in self._scopes:
            own = (rests.get(each) for each in scope.locals)
            scope.locals.extend([each for each in own if isinstance(each, ir.Local)])
            replace_statements(scope.body, self._assigned)
        for statement in self._function.code.body:
            ir.rewrite(statement, self._on_runs, skip=self._tested)

    def _rest(self, heap: Expr) -> Expr | None:
        rest = self._rests.get(self._place(heap))
        if isinstance(rest, ir.VarDef):
            return heap.with_fields({"name": rest.name, "ty": _REST})
        return ir.ref(rest, _REST) if rest else None

    def _assigned(self, statement: ir.Stmt) -> list[ir.Stmt] | None:
        if isinstance(statement, ir.Assign) and (rest := self._rest(statement.target)):
            return [statement, ir.Assign(rest, ir.array([], _REST), line=statement.line)]
        return None

    def _on_runs(self, node: Expr) -> Expr:
        match node:
            case ir.Call(_, [heap, *_]) if (rest := self._rest(heap)) and (name := self._operation(node)):
                return _operated(node, name, rest)
            case ir.MethodCall(heap, "size") if rest := self._rest(heap):
                size = ir.choice(rest, ir.binary(node, "+", ir.index(rest, 0, INT), INT), node, INT)
                return size.with_fields({"natural": True})
        if (items := self._surveyed(node)) and (rest := self._rest(items)):
            whole = ir.primitive("PyRuns.items", [items, rest], items.ty)
            return ir.with_operands(node, (whole if each is items else each for each in node.operands()))
        return node


def _operated(call: ir.Call, name: str, rest: Expr) -> Expr:
    heap, *items, order = call.arguments
    done = ir.primitive(_OPERATIONS[name], [heap, rest, *items], call.ty, effects=True)
    if name in ("heappop", "heapreplace"):
        return ir.choice(heap, done, ir.with_operands(call, [ir.array([], heap.ty), *items, order]), call.ty)
    return done if name == "heappushpop" else ir.void(done)


def _tested_sizes(node: ir.Node) -> list[Expr]:
    """A size that is only compared with 0, which the first run's will do for."""
    match node:
        case ir.Binary(ir.MethodCall(_, "size") as size, "==" | "!=" | ">", ir.Const(value=0)):
            return [size]
    return []


def _is_new(items: Expr, nodes: list[ir.Node]) -> bool:
    """A display, or the temporary of a comprehension that goes nowhere else."""
    if not isinstance(items, ir.LocalRef) or not items.local.is_temporary:
        return isinstance(items, ir.ListLiteral)
    assignments = [node for node in nodes if isinstance(node, ir.Assign)]
    is_built = any(
        each.local is items.local and isinstance(each.value, ir.ListLiteral) for each in assignments
    )
    return is_built and sum(ir.local_of(each.value) is items.local for each in assignments) == 1
