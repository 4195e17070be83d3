"""Fuses a generator into the loop that consumes it: the loop's body takes the place of each `yield`."""

from collections.abc import Callable, Iterator

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.exits import Exit, without_exits
from pythonscript.compiler.passes.optimise.splicing import Splice, copied, replace_statements

_MOST_NODES = 600
"""Of the generator, and of the further copies of the loop's body."""

_Made = dict[ir.Local, tuple[list[ir.Stmt], ir.Assign]]
"""Assignments of iterators that have run exactly once since the place at hand last did, with their blocks."""


def fuse_generators(
    definitions: Definitions, function: Definition, scope: ir.Scope, prepare: Callable[[Definition], bool]
) -> None:
    _Fusion(definitions, function, scope, prepare).block(scope.body, {})


class _Fusion:
    def __init__(
        self,
        definitions: Definitions,
        function: Definition,
        scope: ir.Scope,
        prepare: Callable[[Definition], bool],
    ) -> None:
        self.definitions, self.function, self.scope, self.prepare = definitions, function, scope, prepare

    def block(self, block: list[ir.Stmt], outer: _Made) -> None:
        for statement in block:
            if isinstance(statement, ir.For | ir.While):
                self.block(statement.body, {})
        while self._fuse_first(block, dict(outer)):
            pass

    def _fuse_first(self, block: list[ir.Stmt], made: _Made) -> bool:
        for statement in list(block):
            if (
                isinstance(statement, ir.Assign)
                and statement.local
                and statement.value.ty.has("iterator", "iterable")
            ):
                made[statement.local] = block, statement
            elif isinstance(statement, ir.For) and self._fuse(block, statement, made):
                return True
            elif isinstance(statement, ir.If):
                for branch in statement.branches:
                    self.block(branch.body, made)
            elif isinstance(statement, ir.Try):
                self.block(statement.body, made)
        return False

    def _fuse(self, block: list[ir.Stmt], loop: ir.For, made: _Made) -> bool:
        call = loop.items.operands()[0] if ir.is_primitive(loop.items, "PyValues.each") else loop.items
        copies: list[tuple[list[ir.Stmt], ir.Assign]] = []
        while (local := ir.local_of(call)) in made and local and self._is_used_once(local):
            copies.append(made[local])
            call = made[local][1].value
        callee = self.definitions.only_callee(call, self.function)
        if not callee or not _is_generator(callee) or not self.prepare(callee):
            return False
        body = _plain_body(callee)
        splice = Splice(call, callee, self.function, self.scope)
        if not _can_take_the_place_of_yields(loop, body) or not splice.is_possible(body):
            return False
        made_in, maker = copies[-1] if copies else (block, loop)
        at = made_in.index(maker)
        made_in[at:at] = splice.bindings(maker.line, is_immediate=False)
        for home, assignment in copies:
            home.remove(assignment)
            self.scope.locals[:] = [each for each in self.scope.locals if each is not assignment.local]
        at = block.index(loop)
        block[at : at + 1] = self._merged(splice.body(body, loop.line), loop)
        return True

    def _is_used_once(self, local: ir.Local) -> bool:
        nodes = ir.walk(*self.scope.body)
        return local in self.scope.locals and sum(node is local for node in nodes) == 2

    def _merged(self, body: list[ir.Stmt], loop: ir.For) -> list[ir.Stmt]:
        end, next_item = object(), object()
        for home, jump in list(_jumps(loop.body)):
            home[home.index(jump)] = Exit(end if isinstance(jump, ir.Break) else next_item, line=jump.line)
        consumer = without_exits(loop.body, next_item, self.scope)
        is_repeated = len(_yields(body)) > 1

        def merge(statement: ir.Stmt) -> list[ir.Stmt] | None:
            if isinstance(statement, ir.Yield):
                own = copied(consumer, lambda node: node, lambda local: local) if is_repeated else consumer
                return [ir.Assign(ir.ref(loop.local), statement.value, line=statement.line), *own]
            return [Exit(end, line=statement.line)] if isinstance(statement, ir.Return) else None

        replace_statements(body, merge)
        return without_exits(body, end, self.scope)


def _is_generator(function: Definition) -> bool:
    return any(isinstance(statement, ir.StartGenerator) for statement in function.code.body)


def _plain_body(generator: Definition) -> list[ir.Stmt]:
    """Without the guard against a `StopIteration`, if nothing in it could raise one."""
    body = [each for each in generator.code.body if not isinstance(each, ir.StartGenerator)]
    has_handlers = any(
        isinstance(each, ir.StartGenerator) and each.has_handlers for each in generator.code.body
    )
    for at, guard in enumerate(body):
        if isinstance(guard, ir.Try) and not has_handlers and _yields([guard]):
            is_needed = any(map(_may_stop_iteration, ir.walk(*guard.body)))
            if not is_needed:
                return [*body[:at], *guard.body, *body[at + 1 :]]
    return body


def _may_stop_iteration(node: ir.Node) -> bool:
    if isinstance(node, ir.MethodCall) and node.receiver.ty.kind in ("list", "dict", "set", "str"):
        return False
    if isinstance(node, Expr):
        return node.purity is ir.Purity.IMPURE and not ir.is_primitive(node, "PyValues.each")
    return isinstance(node, ir.Raise)


def _yields(body: list[ir.Stmt]) -> list[ir.Yield]:
    return [each for block in ir.blocks(body) for each in block if isinstance(each, ir.Yield)]


def _jumps(block: list[ir.Stmt]) -> Iterator[tuple[list[ir.Stmt], ir.Stmt]]:
    """Each `break` and `continue` of the loop whose body this is, with its block."""
    for clause in ir.clauses(block):
        if isinstance(clause, ir.Break | ir.Continue):
            yield block, clause
        elif isinstance(clause, ir.Branch):
            yield from _jumps(clause.body)


def _can_take_the_place_of_yields(loop: ir.For, body: list[ir.Stmt]) -> bool:
    yields, own, consumer = _yields(body), ir.walk(*body), ir.walk(*loop.body)
    if not yields or any(each.sent or each.thrown or each.delegates for each in yields):
        return False
    if any(isinstance(node, ir.Return) and node.value and not node.value.constant for node in own):
        return False
    protected = ir.walk(*(node for node in consumer if isinstance(node, ir.Try)))
    if any(isinstance(node, ir.Break | ir.Continue) for node in protected):
        return False
    if len(yields) > 1 and any(isinstance(node, ir.Lambda | ir.Try) for node in consumer):
        return False
    return len(own) + (len(yields) - 1) * len(consumer) <= _MOST_NODES
