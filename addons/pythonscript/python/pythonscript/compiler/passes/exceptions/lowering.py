"""Rewrites the statements of one routine.

GDScript has no `goto`, so a protected block becomes a loop that runs once. To leave it, code stores why in a
local and breaks. After the loop come the handlers or the `finally`, and then the jump goes on.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import IntEnum

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import ANY, BOOL, INT
from pythonscript.compiler.passes.exceptions.call_graph import Routine, own_nodes
from pythonscript.compiler.passes.exceptions.checks import UNWINDING, Checks, Stale
from pythonscript.compiler.passes.exceptions.inference import Inference

_JUMPS = (ir.Return, ir.Break, ir.Continue)


class Exit(IntEnum):
    ERROR = 1
    RETURN = 2
    BREAK = 3
    CONTINUE = 4


@dataclass(eq=False)
class Region:
    """A protected block."""

    why: Expr
    """The local that holds its `Exit`, or 0."""
    has_finally: bool
    exits: set[Exit] = field(default_factory=set)
    result: Expr | None = None
    """The local that holds what is being returned."""


@dataclass(eq=False)
class Loop:
    is_tested: bool = False
    """Advancing it may raise."""
    leaves: Region | None = None
    """The region that a jump from inside it is bound for."""


class Lowering(Checks):
    def __init__(self, inference: Inference, routine: Routine) -> None:
        super().__init__(inference, routine)
        self.frames: list[Region | Loop] = []
        self.result = routine.scope.result or ir.VARIANT
        self.handled: Expr | None = None
        """The error that a handler or a `finally` around this place is running for."""
        self._caught: set[ir.Local] = set()

    def run(self) -> None:
        scope = self.routine.scope
        self.line = scope.body[0].line if scope.body else 0
        if self.routine.name.endswith("__") and self.inference.may_raise(self.routine):
            # The support library may go on comparing after one comparison has raised.
            with self.if_(ir.joined("and", [UNWINDING, ir.primitive("Py.raised", [], BOOL)])):
                self._return_empty()
        self.block(scope.body)
        if not ir.leaves_block(self.statements):
            self._before_return()
            if scope.result not in (None, ir.VOID) and not self.routine.is_generator:
                self._return_empty()
        scope.body[:] = self.statements

    def block(self, statements: list[ir.Stmt]) -> None:
        for statement in statements:
            if self._has_left():
                break
            self.line = statement.line or self.line
            self._statement(statement)

    def is_hot(self) -> bool:
        scope = self.routine.scope
        return isinstance(scope, ir.Lambda) or scope.is_hot or any(isinstance(f, Loop) for f in self.frames)

    def _has_left(self) -> bool:
        return ir.leaves_block(self.statements, _JUMPS)

    def _statement(self, statement: ir.Stmt) -> None:
        match statement:
            case ir.Assign():
                self._assign(statement)
            case ir.Eval():
                self._evaluate(statement.value)
            case ir.If():
                self._if(statement.branches)
            case ir.While() | ir.For():
                self._loop(statement)
            case ir.Break() | ir.Continue():
                self._jump(Exit.BREAK if isinstance(statement, ir.Break) else Exit.CONTINUE)
            case ir.Return():
                self._return(statement.value and self.value(statement.value))
            case ir.Raise(kind="") if ir.local_of(statement.message) in self._caught:
                self._throw_again(statement.message)
            case ir.Raise(kind=""):
                self.run_support("PyErrors.throw", self.value(statement.message), *self.place())
                self.unwind()
            case ir.Raise():
                self.throw(statement.kind, self.value(statement.message))
            case ir.Try():
                self._try(statement)
            case _:
                operands = {name: part for name, part in vars(statement).items() if isinstance(part, Expr)}
                vars(statement).update(zip(operands, self.values(list(operands.values())), strict=True))
                self.add(statement)
                self.note(statement)

    def _evaluate(self, expression: Expr) -> None:
        rest = self.value(expression, is_used=False)
        if rest is expression or isinstance(rest, (*ir.CALLS, ir.Await)):
            self.add(ir.Eval(rest))
        elif rest.effects:
            self.temporary(rest)

    def _assign(self, statement: ir.Assign) -> None:
        target, value = statement.target, statement.value
        is_tested = self.is_tested(statement)
        if isinstance(value, ir.Lambda) and isinstance(target, ir.LocalRef) and self.needs_statements(value):
            return self.add(ir.Assign(target, replace(value, inline=False)))
        if not (is_tested or any(map(self.needs_statements, (value, *target.operands())))):
            self.note(statement, value, *target.operands())
            return self.add(statement)
        value = self.value(value)
        if is_tested or any(map(self.needs_statements, target.operands())):
            value = self.spill(value)
        if isinstance(target, ir.Index) and is_tested:
            return self.add(ir.Assign(self.checked_item(target, is_store=True), value))
        target = self.with_operands(target, is_tested=is_tested)
        if is_tested:
            self.before_test()
        self.add(ir.Assign(target, value))
        return self.test() if is_tested else self.note(statement)

    def _if(self, branches: list[ir.Branch]) -> None:
        """A later test that needs statements starts an `if` of its own, inside an `else`."""
        lowered = ir.If([])
        for at, branch in enumerate(branches):
            self.line = branch.line or self.line
            if at and branch.test and self.needs_statements(branch.test):
                lowered.branches.append(ir.Branch(None, line=self.line))
                with self.into(lowered.branches[-1].body):
                    self._if(branches[at:])
                return
            lowered.branches.append(ir.Branch(branch.test and self.value(branch.test), line=self.line))
            if not at:
                self.add(lowered)
            with self.into(lowered.branches[-1].body):
                self.block(branch.body)

    def _loop(self, statement: ir.While | ir.For) -> None:
        loop, line, body = Loop(self.is_tested(statement)), self.line, statement.body
        lowered: ir.While | ir.For
        if isinstance(statement, ir.For):
            [items] = self.values([statement.items], is_tested=loop.is_tested)
            lowered = ir.For(statement.local, items)
        elif self.needs_statements(statement.test):
            lowered = ir.While(ir.literal(True))
            body = [ir.If([ir.Branch(ir.negated(statement.test), [ir.Break()])], line=line), *body]
        else:
            lowered = ir.While(statement.test)
        if loop.is_tested:
            self.before_test()
        elif self.inference.may_go_stale and any(map(self.may_call_back, own_nodes(statement))):
            self.stale = Stale.MAYBE
        self.add(lowered)
        self.frames.append(loop)
        with self.into(lowered.body):
            self.block(body)
            if loop.is_tested and not self._has_left():
                self.before_test()
        self.frames.pop()
        self.line = line
        if loop.leaves:
            with self.if_(loop.leaves.why):
                self.add(ir.Break())
        if loop.is_tested:
            self.test()

    def _jump(self, why: Exit) -> None:
        """`break` or `continue`."""
        frame = self.frames[-1]
        if isinstance(frame, Region):
            return self._leave(frame, why)
        if frame.is_tested:
            self.before_test()
        self.add(ir.Break() if why is Exit.BREAK else ir.Continue())

    def _regions(self) -> list[Region]:
        return [frame for frame in self.frames if isinstance(frame, Region)]

    def _leave(self, region: Region, why: Exit) -> None:
        region.exits.add(why)
        for frame in self.frames[self.frames.index(region) :]:
            if isinstance(frame, Loop):
                frame.leaves = region
        self.add(ir.Assign(region.why, ir.literal(int(why))))
        self.add(ir.Break())

    def _return(self, value: Expr | None) -> None:
        regions = self._regions()
        if any(region.has_finally for region in regions):
            region = regions[-1]
            if value:
                region.result = region.result or ir.ref(self.new_local("result"), value.ty)
                self.add(ir.Assign(region.result, value))
            return self._leave(region, Exit.RETURN)
        if value and self._must_clear_to_return():
            value = self.spill(value)
        self._before_return()
        self.add(ir.Return(value))

    def _must_clear_to_return(self) -> bool:
        return self.stale is Stale.MAYBE and self.inference.has_testing_caller(self.routine)

    def _before_return(self) -> None:
        if self._must_clear_to_return():
            self.clear_stale()

    def _return_empty(self) -> None:
        is_void = self.result == ir.VOID or self.routine.is_generator
        empty = ir.zero_of(self.result)
        if self.result == ir.VARIANT and self.routine.name.endswith("__"):  # The support library may use it.
            empty = ir.array([]) if self.routine.name == "__iter__" else ir.literal(False)
        self.add(ir.Return(None if is_void else empty))

    def unwind(self) -> None:
        if regions := self._regions():
            return self._leave(regions[-1], Exit.ERROR)
        if not self.inference.is_called(self.routine):
            self.run_support("PyErrors.report")
        self._return_empty()

    def _try(self, statement: ir.Try) -> None:
        self.clear_stale()  # What failed where no handler could see it is not for this one.
        if not statement.final:
            return self._handle(statement)
        outer = self.protection
        region = self._protect(lambda: self._handle(statement), has_finally=True)
        error = ir.ref(self.new_local("error"))
        if Exit.ERROR in region.exits:
            self.add(ir.Assign(error, ir.NULL))
            with self.if_(_is(region, Exit.ERROR)):
                self._catch(error)
        self.protection = outer
        self._while_handling(
            error if Exit.ERROR in region.exits else None, lambda: self.block(statement.final)
        )
        self.line = statement.line
        if Exit.ERROR in region.exits and not self._has_left():
            with self.if_(_is(region, Exit.ERROR)):
                self._throw_again(error)
        self._go_on(region)

    def _handle(self, statement: ir.Try) -> None:
        """All but the `finally`."""
        outer, self.protection = self.protection, self.protection.inside(statement)
        if not statement.handlers:
            self.block(statement.body)
            self.protection = outer
            return
        region = self._protect(lambda: self.block(statement.body), has_finally=False)
        self.protection = outer.beside(statement)
        self.line = statement.line
        self._go_on(region)
        if Exit.ERROR not in region.exits:
            self.block(statement.orelse)
        else:
            branches = [ir.Branch(region.why, line=self.line), ir.Branch(None, line=self.line)]
            self.add(ir.If(branches if statement.orelse else branches[:1]))
            error = ir.ref(statement.error)
            with self.into(branches[0].body):
                are_named = all(each.classes and each.test for each in statement.handlers)
                if are_named and not self.inference.graph.reads_context:
                    self._choose_by_class(statement)
                else:
                    self._catch(error)
                    self._while_handling(error, lambda: self._choose_handler(statement))
            with self.into(branches[1].body):
                self.block(statement.orelse)
        self.protection = outer

    def _choose_handler(self, statement: ir.Try) -> None:
        branches = [ir.Branch(each.test, each.body, line=each.line) for each in statement.handlers]
        if branches[-1].test:
            branches.append(ir.Branch(None, [ir.Raise("", ir.ref(statement.error))], line=statement.line))
        self._caught.add(statement.error)
        return self._if(branches) if branches[0].test else self.block(branches[0].body)

    def _choose_by_class(self, statement: ir.Try) -> None:
        """The error stays pending until a handler is found, and gets an object only if that one wants it."""
        error, chosen = ir.ref(statement.error), ir.If([])
        self.add(ir.Assign(error, ir.primitive("PyHandlers.specimen", [], ANY)))
        self.add(chosen)
        self._caught.add(statement.error)
        for handler in statement.handlers:
            self.line = handler.line
            chosen.branches.append(ir.Branch(handler.test, line=self.line))
            with self.into(chosen.branches[-1].body):
                if statement.error in ir.walk(*handler.body):
                    self._catch(error)
                else:
                    self.run_support("PyErrors.exchange", ir.NULL)
                self.block(handler.body)
        self.line = statement.line
        chosen.branches.append(ir.Branch(None, line=self.line))
        with self.into(chosen.branches[-1].body):
            self.unwind()

    def _protect(self, build: Callable[[], None], *, has_finally: bool) -> Region:
        region = Region(ir.ref(self.new_local("exit", ir.NativeType("int")), INT), has_finally)
        once, line = ir.While(ir.literal(True)), self.line
        self.frames.append(region)
        with self.into(once.body):
            build()
            if region.exits and not self._has_left():
                self.add(ir.Break())
        self.frames.pop()
        self.line = line
        if region.exits:
            self.add(ir.Assign(region.why, ir.literal(0)))
            self.add(once)
        else:
            self.statements += once.body
        return region

    def _catch(self, error: Expr) -> None:
        context = [self.handled] if self.handled else []
        self.add(ir.Assign(error, ir.primitive("PyHandlers.catch", context, ANY, effects=True)))

    def _throw_again(self, error: Expr) -> None:
        self.run_support("PyErrors.throw", error)
        self.unwind()

    def _while_handling(self, error: Expr | None, build: Callable[[], None]) -> None:
        """An error that is raised meanwhile gets `error` as its context, if the program ever asks for one."""
        if error is None or not self.inference.graph.reads_context:
            return build()
        outer, self.handled = self.handled, error
        region = self._protect(build, has_finally=False)
        if Exit.ERROR in region.exits:
            with self.if_(_is(region, Exit.ERROR)):
                self._throw_again(ir.primitive("PyHandlers.catch", [error], ANY, effects=True))
        self.handled = outer
        self._go_on(region)

    def _go_on(self, region: Region) -> None:
        """Carry on with the jumps that left the region."""
        for why in sorted(region.exits - {Exit.ERROR}) if not self._has_left() else []:
            with self.if_(_is(region, why)):
                self._return(region.result) if why is Exit.RETURN else self._jump(why)


def _is(region: Region, why: Exit) -> Expr:
    return region.why if region.exits == {why} else ir.binary(region.why, "==", ir.literal(int(why)))
