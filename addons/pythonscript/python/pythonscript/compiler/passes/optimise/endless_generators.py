"""Runs an endless generator in the function that makes it, if that only calls `next` on it.

Its variables become the function's own, and each `next` a copy of its loop's body.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import BOOL
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.exits import jumps_of
from pythonscript.compiler.passes.optimise.rewriter import Rewriter, beyond_reach
from pythonscript.compiler.passes.optimise.splicing import Splice, replace_statements
from pythonscript.compiler.passes.optimise.stop_guards import is_next

_MOST_NODES = 400
"""Of all the copies of one generator."""


@dataclass
class _Steps:
    """`start`, and then for ever: `before`, `yield value`, `after`."""

    start: list[ir.Stmt]
    before: list[ir.Stmt]
    given: ir.Yield
    after: list[ir.Stmt]


def inline_endless(
    definitions: Definitions, function: Definition, scope: ir.Scope, prepare: Callable[[Definition], bool]
) -> bool:
    """Whether it changed anything."""
    if not any(map(_asked, function.nodes[ir.MethodCall])) or may_catch(function):
        return False
    nodes = ir.walk(*scope.body)
    asked, mentions = Counter(map(_asked, nodes)), Counter[ir.Node | None](nodes)
    hidden = set(beyond_reach(nodes))
    has_changed = False
    for maker in (node for node in nodes if isinstance(node, ir.Assign) and node.local in scope.locals):
        times = asked[maker.local]
        if not times or mentions[maker.local] != times + 1 or maker.local in hidden:
            continue
        callee = definitions.only_callee(maker.value, function)
        if callee and callee.is_generator and prepare(callee) and (steps := _steps_of(callee)):
            splice = Splice(maker.value, callee, function, scope)
            if len(ir.walk(*callee.steps)) * times <= _MOST_NODES and splice.is_possible(callee.steps):
                _Inliner(splice, definitions, maker, steps).inline()
                has_changed = True
    return has_changed


def _asked(node: ir.Node) -> ir.Local | None:
    return ir.local_of(node.receiver) if isinstance(node, ir.MethodCall) and is_next(node) else None


def may_catch(function: Definition) -> bool:
    """An error ends a generator, which a later `next` would show. A generator's own guard only raises."""
    return len(function.nodes[ir.Try]) > function.is_generator or any(
        each.has_handlers for each in function.nodes[ir.StartGenerator]
    )


def _steps_of(generator: Definition) -> _Steps | None:
    steps = generator.steps[: -1 if ir.leaves_block(generator.steps, (ir.Return,)) else None]
    nodes = ir.walk(*steps)
    yields = [node for node in nodes if isinstance(node, ir.Yield)]
    match steps, yields:
        case [*start, ir.While(ir.Const(value=True), body)], [ir.Yield(_, None, None, False) as given]:
            may_end = any(jumps_of(body)) or any(isinstance(node, ir.Return) for node in nodes)
            if given in body and not may_end:
                at = body.index(given)
                return _Steps(start, body[:at], given, body[at + 1 :])
    return None


class _Inliner(Rewriter):
    def __init__(self, splice: Splice, definitions: Definitions, maker: ir.Assign, steps: _Steps) -> None:
        super().__init__(definitions, splice.caller, splice.scope, [lambda _, node: self._next(node)])
        self._splice, self._maker, self._steps = splice, maker, steps
        self._is_started = self.new_local("started", BOOL) if steps.start or steps.after else None

    def inline(self) -> None:
        maker = self._maker
        made = self._splice.bindings(maker.line, is_immediate=False)
        made += [ir.Assign(flag, ir.literal(False), line=maker.line) for flag in [self._is_started] if flag]
        replace_statements(self.scope.body, lambda statement: made if statement is maker else None)
        self.scope.locals[:] = [each for each in self.scope.locals if each is not maker.local]
        self.run(is_hot=False)

    def _next(self, node: Expr) -> Expr | None:
        if _asked(node) is not self._maker.local:
            return None
        steps = self._steps
        if self._is_started:
            started = ir.Assign(self._is_started, ir.literal(True))
            self.if_(
                ir.negated(self._is_started), [started, *self._copy(steps.start)], self._copy(steps.after)
            )
        *before, given = self._copy([*steps.before, steps.given])
        assert isinstance(given, ir.Yield)
        self.statements += before
        item = self.new_local("item", node.ty, None if given.value.ty == node.ty else ir.VARIANT)
        item.local.is_opaque = True
        self.add(ir.Assign(item, given.value, line=given.line))
        return item

    def _copy(self, statements: list[ir.Stmt]) -> list[ir.Stmt]:
        return self._splice.body(statements, self.line)
