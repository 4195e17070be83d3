"""Runs a generator in the function that makes it, if just one place there asks it for its next item.

That is what a `zip` does with all but its first iterable, and what `next` does. The generator's variables
become the function's own, and its body is resumed in place of the call: see `resumption`.
"""

from collections.abc import Callable

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import ANY, BOOL
from pythonscript.compiler.passes.declarations import is_self_contained
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.endless_generators import may_catch
from pythonscript.compiler.passes.optimise.exits import Exit, without_exits
from pythonscript.compiler.passes.optimise.rewriter import Rewriter, beyond_reach
from pythonscript.compiler.passes.optimise.splicing import Splice, replace_statements
from pythonscript.compiler.passes.resumption import Resumption
from pythonscript.compiler.passes.uses import Uses

_MOST_NODES = 500
_MOST_GENERATORS = 4
_SAME = ("PyValues.each", "PyIterator.iter", "PyIterator.of")
"""Each gives a generator back as it is."""


def inline_pulled(
    definitions: Definitions, function: Definition, scope: ir.Scope, prepare: Callable[[Definition], bool]
) -> bool:
    """Whether it changed anything. The body of one may pull from another."""
    inner: set[ir.Local] = set()
    for count in range(_MOST_GENERATORS):
        if not (inliner := _next_inliner(definitions, function, scope, prepare, inner)):
            return count > 0
        inner |= inliner.inline()
    return True


def _next_inliner(
    definitions: Definitions,
    function: Definition,
    scope: ir.Scope,
    prepare: Callable[[Definition], bool],
    inner: set[ir.Local],
) -> "_Inliner | None":
    """`inner` has the variables of the generators that are already in line, other than their parameters."""
    nodes = ir.by_class(every := ir.walk(*scope.body))
    if all(each.name != "advance" for each in nodes[ir.MethodCall]):
        return None
    if nodes[ir.Try] or nodes[ir.Await] or may_catch(function):
        return None
    for maker in (
        each for each in nodes[ir.Assign] if each.local in scope.locals and each.local not in inner
    ):
        call = _unwrapped(maker.value)
        callee = definitions.only_callee(call, function)
        if callee and callee.is_generator and prepare(callee) and _only_gives(callee.steps):
            uses, splice = _Uses(maker, every, scope), Splice(call, callee, function, scope)
            if uses.are_all_known and uses.hold_the_latest(inner) and splice.is_possible(callee.steps):
                return _Inliner(definitions, splice, uses)
    return None


def _unwrapped(value: Expr) -> Expr:
    return (
        _unwrapped(value.arguments[0]) if isinstance(value, ir.Primitive) and value.name in _SAME else value
    )


def _only_gives(steps: list[ir.Stmt]) -> bool:
    nodes = ir.by_class(every := ir.walk(*steps))
    listens = any(each.listens for each in nodes[ir.Yield])
    gives_a_value = any(each.gives_a_value for each in nodes[ir.Return])
    return len(every) <= _MOST_NODES and not listens and not gives_a_value


class _Uses:
    def __init__(self, maker: ir.Assign, nodes: list[ir.Node], scope: ir.Scope) -> None:
        stores = [each for each in nodes if isinstance(each, ir.Assign) and each.local in scope.locals]
        self.maker, self._scope = maker, scope
        self.holders = [maker.local]
        """The variable, and those that it is passed on to."""
        self.copies: list[ir.Stmt] = []
        for holder in self.holders:
            for each in (each for each in stores if ir.local_of(_unwrapped(each.value)) is holder):
                if each.local not in self.holders:
                    self.holders.append(each.local)
                    self.copies.append(each)
        releases = [each for each in stores if each.local in self.holders[1:] and ir.is_null(each.value)]
        members = [name for node in nodes if (name := self.member(node))]
        known = 1 + 2 * len(self.copies) + len(releases) + len(members)
        self.copies += releases
        self.are_all_known = (
            members.count("advance") == 1
            and sum(node in self.holders for node in nodes) == known
            and not any(node in self.holders for node in beyond_reach(nodes))
        )

    def member(self, node: ir.Node) -> str | None:
        match node:
            case ir.Field(owner, "value" as name) | ir.MethodCall(owner, "advance" as name, []):
                pass
            case ir.MethodCall(owner, "exhausted" as name, [] | [ir.ListLiteral()]):
                pass
            case _:
                return None
        return name if ir.local_of(owner) in self.holders else None

    def hold_the_latest(self, inner: set[ir.Local]) -> bool:
        """And not the generator of an earlier round of a loop, whose variables are gone."""
        own = [each for each in self.holders if each and each not in inner]
        return len(self.holders) == 1 or all(
            is_self_contained(self._scope.body, each, Uses()) for each in own
        )


class _Inliner(Rewriter):
    def __init__(self, definitions: Definitions, splice: Splice, uses: _Uses) -> None:
        super().__init__(definitions, splice.caller, splice.scope, [lambda _, node: self._asked(node)])
        self._splice, self._uses = splice, uses
        self._item = self.new_local("item", ANY)
        self._item.local.is_opaque = True

    def inline(self) -> set[ir.Local]:
        """Gives the variables of its body."""
        maker = self._uses.maker
        made = self._splice.bindings(maker.line, is_immediate=False)
        before = set(self.scope.locals)
        self._machine = Resumption(self._splice.body(self._splice.callee.steps, maker.line), [], maker.line)
        made.append(ir.Assign(self._machine.state, ir.literal(0), line=maker.line))
        replace_statements(self.scope.body, lambda each: made if each is maker else None)
        replace_statements(self.scope.body, lambda each: [] if each in self._uses.copies else None)
        self.run(is_hot=False)
        self.scope.locals[:] = [each for each in self.scope.locals if each not in self._uses.holders]
        self.scope.locals.extend([self._machine.state_local, *self._machine.locals])
        return set(self.scope.locals) - before

    def _asked(self, node: Expr) -> Expr | None:
        match self._uses.member(node), node.operands()[:-1]:
            case "value", _:
                return self._item.typed(node.ty)
            case "exhausted", [ir.ListLiteral([default])]:
                return self.temporary(default, ir.VARIANT)
            case "exhausted", _:
                return ir.primitive("Py.failed", [ir.literal("StopIteration"), ir.NULL], effects=True)
            case "advance", _:
                return self._resume()
        return None

    def _resume(self) -> Expr:
        """Gives whether it has yielded. Once it has ended, the state is negative."""
        machine, zero = self._machine, ir.literal(0)

        def left(statement: ir.Stmt) -> list[ir.Stmt] | None:
            if not isinstance(statement, ir.Return):
                return None
            state, line = machine.suspensions.get(statement, -1), statement.line
            given = [ir.Assign(self._item, statement.value or ir.NULL, line=line)] if state > 0 else []
            return [*given, ir.Assign(machine.state, ir.literal(state), line=line), Exit(self, line=line)]

        replace_statements(machine.body, left)
        self.if_(ir.binary(machine.state, ">=", zero), without_exits(machine.body, self, self.scope))
        return ir.binary(machine.state, ">", zero, BOOL)
