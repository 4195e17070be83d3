"""Fuses a generator into the loop that consumes it: the loop's body takes the place of each `yield`."""

from collections import Counter
from collections.abc import Callable
from copy import copy

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import INT, list_of
from pythonscript.compiler.passes.optimise import lazy_expressions, zips
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.delegation import as_loop, delegate_of
from pythonscript.compiler.passes.optimise.exits import Exit, jumps_of, without_exits
from pythonscript.compiler.passes.optimise.splicing import Splice, renamed, replace_statements
from pythonscript.compiler.passes.optimise.stop_guards import steps_within
from pythonscript.compiler.passes.uses import is_read_once

_MOST_NODES = 600
"""Of the generator, and of the further copies of the loop's body."""

_MOST_COPIES = 8
"""Of one generator in one function. The copy of one that recurs has a loop over it again."""

_ITERATE = ("PyValues.each", "PyIterator.iter")
_INDEXED = ("list", "tuple", "str")

_Copies = list[tuple[list[ir.Stmt], ir.Assign]]
_Made = dict[ir.Local, tuple[list[ir.Stmt], ir.Assign]]
"""Assignments that have run exactly once since the place at hand last did, with their blocks."""


def fuse_generators(
    definitions: Definitions, function: Definition, scope: ir.Scope, prepare: Callable[[Definition], bool]
) -> bool:
    """Whether it changed anything."""
    fusion = _Fusion(definitions, function, scope, prepare)
    fusion.block(scope.body, {})
    return fusion.has_fused


class _Fusion:
    def __init__(
        self,
        definitions: Definitions,
        function: Definition,
        scope: ir.Scope,
        prepare: Callable[[Definition], bool],
    ) -> None:
        self.definitions, self.function, self.scope, self.prepare = definitions, function, scope, prepare
        self.has_fused = False
        self._copies = Counter[Definition]()

    def block(self, block: list[ir.Stmt], outer: _Made) -> bool:
        """Whether it fused a loop, which may have added assignments to the blocks around it."""
        for statement in block:
            if isinstance(statement, ir.For | ir.While):
                self.block(statement.body, {})
        has_fused = False
        while self._fuse_first(block, dict(outer)):
            has_fused = self.has_fused = True
        return has_fused

    def _fuse_first(self, block: list[ir.Stmt], made: _Made) -> bool:
        for statement in list(block):
            if isinstance(statement, ir.Assign) and statement.local:
                if statement.value.ty.has("iterator", "iterable", "callable") or statement.local.is_opaque:
                    made[statement.local] = block, statement
            elif isinstance(statement, ir.For):
                if self._fuse(block, statement, made) or self._fuse_expression(block, statement, made):
                    return True
                if self._bypass_iterator(statement, made) or self._bypass_range(block, statement, made):
                    return True
                if self._bypass_zip_or_enumerate(block, statement, made):
                    return True
            elif isinstance(statement, ir.Yield) and self._fuse_delegation(block, statement, made):
                return True
            elif isinstance(statement, ir.If):
                if any(self.block(branch.body, made) for branch in statement.branches):
                    return True
            elif isinstance(statement, ir.Try) and self.block(statement.body, made):
                return True
        return False

    def _fuse_delegation(self, block: list[ir.Stmt], statement: ir.Yield, made: _Made) -> bool:
        """A generator that can be fused ignores what is sent or thrown in, so `yield from` it is a loop."""
        if not (items := delegate_of(statement)):
            return False
        at = block.index(statement)
        block[at] = loop = as_loop(items, self.scope, statement.line)
        if self._fuse(block, loop, made):
            return True
        block[at] = statement
        self.scope.locals.remove(loop.local)
        return False

    def _origin(self, items: Expr, made: _Made) -> tuple[Expr, _Copies]:
        """What a loop runs over, and the assignments that only pass that on to it."""
        copies: _Copies = []
        while True:
            if isinstance(items, ir.Primitive) and items.name in _ITERATE:
                items = items.arguments[0]
            elif (local := ir.local_of(items)) in made and local and self._is_used_once(local):
                copies.append(made[local])
                items = made[local][1].value
            else:
                return items, copies

    def _forget(self, copies: _Copies) -> None:
        for home, assignment in copies:
            home.remove(assignment)
            self.scope.locals[:] = [each for each in self.scope.locals if each is not assignment.local]

    def _bypass_iterator(self, loop: ir.For, made: _Made) -> bool:
        """An iterator over a list, which only this loop advances, is just the loop's own index."""
        items, copies = self._origin(loop.items, made)
        values = [assignment.value for _, assignment in copies]
        if items.ty.kind not in _INDEXED or not any(
            ir.is_primitive(each, "PyIterator.iter") for each in values
        ):
            return False
        *between, (_, first) = copies
        first.target, first.value = first.target.typed(items.ty), items
        loop.items = first.target
        self._forget(between)
        return True

    def _bypass_range(self, block: list[ir.Stmt], loop: ir.For, made: _Made) -> bool:
        items, copies = self._origin(loop.items, made)
        if not ir.is_primitive(items, "PyRange.new"):
            return False
        bounds = [ir.Local("bound", ir.NativeType("int"), is_temporary=True) for _ in items.operands()]
        pairs = [(ir.ref(bound, INT), value) for bound, value in zip(bounds, items.operands(), strict=True)]
        self.scope.locals.extend(bounds)
        self._start(
            [ir.Assign(*pair, line=loop.line) for pair in pairs if not pair[1].constant], block, loop, copies
        )
        loop.items = ir.native(
            "range", [value if value.constant else held for held, value in pairs], list_of(INT)
        )
        return True

    def _bypass_zip_or_enumerate(self, block: list[ir.Stmt], loop: ir.For, made: _Made) -> bool:
        items, copies = self._origin(loop.items, made)
        match items:
            case ir.Primitive("PyIterator.zip", [ir.ListLiteral([_, *_] as sources)]):
                self._start(zips.open_up(loop, sources, self.scope), block, loop, copies)
                return True
            case ir.Primitive("PyIterator.enumerate", [source, *start]):
                self._start(zips.count_along(loop, source, *start, scope=self.scope), block, loop, copies)
                return True
        return False

    def _start(self, statements: list[ir.Stmt], block: list[ir.Stmt], loop: ir.For, copies: _Copies) -> None:
        """They take the place of making what the loop ran over."""
        home, maker = copies[-1] if copies else (block, loop)
        at = home.index(maker)
        home[at:at] = statements
        self._forget(copies)

    def _fuse_expression(self, block: list[ir.Stmt], loop: ir.For, made: _Made) -> bool:
        call, copies = self._origin(loop.items, made)
        if not ir.is_primitive(call, lazy_expressions.FLAT):
            return False
        source, function = call.operands()
        expand, holders = self._origin(function, made)
        if (
            not isinstance(expand, ir.Lambda)
            or not lazy_expressions.is_plain(expand)
            or _jumps_from_try(loop)
        ):
            return False
        start, body = lazy_expressions.as_generator(source, expand, self.scope, loop.line)
        self._start([start], block, loop, copies)
        self._forget(holders)
        at = block.index(loop)
        block[at : at + 1] = self._merged([body], loop)
        self.block(body.body, {})
        return True

    def _fuse(self, block: list[ir.Stmt], loop: ir.For, made: _Made) -> bool:
        call, copies = self._origin(loop.items, made)
        callee = self.definitions.only_callee(call, self.function)
        if not callee or not callee.is_generator or self._copies[callee] == _MOST_COPIES:
            return False
        if not self.prepare(callee):
            return False
        body = steps_within(callee, self.function) if self.scope is self.function.code else callee.steps
        splice = Splice(call, callee, self.function, self.scope)
        if not _can_take_the_place_of_yields(loop, body) or not splice.is_possible(body):
            return False
        self._copies[callee] += 1
        line = copies[-1][1].line if copies else loop.line
        self._start(splice.bindings(line, is_immediate=False), block, loop, copies)
        at = block.index(loop)
        block[at : at + 1] = self._merged(splice.body(body, loop.line), loop)
        return True

    def _is_used_once(self, local: ir.Local) -> bool:
        return local in self.scope.locals and is_read_once(local, self.scope)

    def _temporaries_of(self, loop: ir.For) -> list[ir.Local]:
        """Those that nothing else mentions. Each copy of the loop's body gets its own, to simplify apart."""
        within, everywhere = Counter(ir.walk(loop.local, *loop.body)), Counter(ir.walk(*self.scope.body))
        return [
            each for each in self.scope.locals if each.is_temporary and 0 < within[each] == everywhere[each]
        ]

    def _merged(self, body: list[ir.Stmt], loop: ir.For) -> list[ir.Stmt]:
        end, next_item = object(), object()
        private = self._temporaries_of(loop) if _yields(body)[1:] else []
        for home, jump in list(jumps_of(loop.body)):
            home[home.index(jump)] = Exit(end if isinstance(jump, ir.Break) else next_item, line=jump.line)
        consumer = without_exits(loop.body, next_item, self.scope)
        is_repeated = len(_yields(body)) > 1

        def merge(statement: ir.Stmt) -> list[ir.Stmt] | None:
            if isinstance(statement, ir.Yield):
                taking = [ir.Assign(ir.ref(loop.local), statement.value, line=statement.line), *consumer]
                if not is_repeated:
                    return taking
                own = {local: copy(local) for local in private}
                self.scope.locals.extend(own.values())
                return renamed(taking, own)
            return [Exit(end, line=statement.line)] if isinstance(statement, ir.Return) else None

        replace_statements(body, merge)
        return without_exits(body, end, self.scope)


def _yields(body: list[ir.Stmt]) -> list[ir.Yield]:
    return [each for block in ir.blocks(body) for each in block if isinstance(each, ir.Yield)]


def _jumps_from_try(loop: ir.For) -> bool:
    protected = ir.walk(*(node for node in ir.walk(*loop.body) if isinstance(node, ir.Try)))
    return any(isinstance(node, ir.Break | ir.Continue) for node in protected)


def _can_take_the_place_of_yields(loop: ir.For, body: list[ir.Stmt]) -> bool:
    yields, own, consumer = _yields(body), ir.walk(*body), ir.walk(*loop.body)
    if not yields or any(each.listens for each in yields):
        return False
    if any(isinstance(node, ir.Return) and node.value and not node.value.constant for node in own):
        return False
    if _jumps_from_try(loop):
        return False
    if len(yields) > 1 and any(isinstance(node, ir.Lambda | ir.Try) for node in consumer):
        return False
    return len(own) + (len(yields) - 1) * len(consumer) <= _MOST_NODES
