"""Removes `Yield`. A generator's body becomes a lambda from one frame to the next: see support/generator.gd.

GDScript has no `goto`, so the body keeps its loops and branches, and finds its way back into them. The
yields are numbered in order. While `state` holds the number of one, the code before it is skipped. There the
state becomes 0.
"""

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import CALLABLE, INT, Ty
from pythonscript.compiler.passes.declarations import is_self_contained
from pythonscript.compiler.passes.loops import as_while
from pythonscript.compiler.passes.uses import Uses

_ITERATOR = Ty("iterator")
_INT = ir.NativeType("int")
_SCALARS = {ir.NativeType(name) for name in ("int", "float", "bool", "String")}
_CAPTURABLE = _SCALARS | {ir.NativeType(name) for name in ("Array", "Dictionary", "Callable")}
"""The engine logs an error if a lambda has captured an object that is then freed."""
_NEVER_FREED = _CAPTURABLE | set(map(ir.NativeType, ir.VALUE_TYPES))


def remove_yields(scope: ir.Scope) -> bool:
    """Whether it was a generator."""
    for block in ir.blocks(scope.body):
        for start in block:
            if isinstance(start, ir.StartGenerator):
                block.remove(start)
                _Machine(scope).build(start)
                return True
    return False


def _count_yields(statement: ir.Stmt) -> int:
    return sum(isinstance(each, ir.Yield) for block in ir.blocks([statement]) for each in block)


def _if(test: Expr, body: list[ir.Stmt], line: int) -> ir.Stmt:
    return ir.If([ir.Branch(test, body, line=line)], line=line)


class _Machine:
    def __init__(self, scope: ir.Scope) -> None:
        self.scope = scope
        self.locals = list(scope.locals)
        self.frame = ir.Local("frame", ir.NativeType("Array"), is_temporary=True)
        self.sent = ir.Local("sent", is_temporary=True)
        self.thrown = ir.Local("thrown", is_temporary=True)
        self.state = ir.ref(ir.Local("state", _INT, is_temporary=True), INT)
        self.is_running = ir.binary(self.state, "==", ir.literal(0))
        self.is_resuming = ir.binary(self.state, "!=", ir.literal(0))
        self.numbered = 0
        self.suspensions: dict[ir.Return, int] = {}
        """With the state that each leaves. That of a `yield from` is negative."""

    def build(self, start: ir.StartGenerator) -> None:
        scope, line = self.scope, start.line
        body = self._block(scope.body)
        if not ir.leaves_block(body):
            body.append(ir.Return(line=line))
        passed = self._take_parameters(body)
        uses = Uses()
        saved = [*passed, *(local for local in self.locals if self._must_last(local, body, uses))]
        for local in saved:  # A typed variable rejects an object that was freed while the generator waited.
            local.annotation = local.annotation if local.annotation in _NEVER_FREED else ir.VARIANT
        self._give_frames(body, saved)
        frame = ir.ref(self.frame)
        state = ir.native("absi", [ir.index(frame, 0)], INT) if self._delegates() else ir.index(frame, 0)
        restore = [ir.Assign(self.state, state, line=line)] if self.numbered else []
        restore += [
            ir.Assign(ir.ref(local), ir.index(frame, at), line=line) for at, local in enumerate(saved, 2)
        ]
        own = [*(each.local for each in restore if each.local), *self.locals]
        # The frame must not keep alive what the body lets go of.
        holds_objects = any(local.annotation == ir.VARIANT for local in saved)
        release = [ir.Eval(ir.void(ir.method(frame, "clear")), line=line)] if holds_objects else []
        parameters = list(map(ir.Param, [self.frame, self.sent, self.thrown]))
        resume = ir.Local("resume", ir.NativeType("Callable"), is_temporary=True)
        first = [
            ir.ref(passed[local]) if local in passed else ir.zero_of(local.annotation) for local in saved
        ]
        arguments = [ir.ref(resume), ir.array([ir.literal(0), ir.NULL, *first])]
        arguments += [ir.literal(True)] if start.has_handlers else []
        function = ir.Lambda(parameters, [*restore, *release, *body], list(dict.fromkeys(own)), ty=CALLABLE)
        scope.locals[:] = [resume]
        scope.body[:] = [
            ir.Assign(ir.ref(resume), function, line=line),
            ir.Return(ir.primitive("PyGenerator.new", arguments, _ITERATOR), line=line),
        ]

    def _delegates(self) -> bool:
        return any(state < 0 for state in self.suspensions.values())

    def _take_parameters(self, body: list[ir.Stmt]) -> dict[ir.Local, ir.Local]:
        """Those that the lambda cannot just capture become its locals. Gives the new parameter for each."""
        written = {
            statement.local if isinstance(statement, ir.For) else ir.local_of(statement.target)
            for block in ir.blocks(body)
            for statement in block
            if isinstance(statement, ir.Assign | ir.For)
        }
        passed = {}
        for parameter in self.scope.parameters:
            local = parameter.local
            if local in written or local.annotation not in _CAPTURABLE:
                passed[local] = parameter.local = ir.Local(local.name, local.annotation, local.is_temporary)
        return passed

    def _must_last(self, local: ir.Local, body: list[ir.Stmt], uses: Uses) -> bool:
        """Whether a value of it passes a `yield`, or it may be there to keep an object alive."""
        if not is_self_contained(body, local, uses):
            return True
        if local.annotation in _SCALARS or not any(local in uses.mentions(each) for each in body):
            return False
        clauses = (clause for block in ir.blocks(body) for clause in ir.clauses(block))
        return not local.is_temporary or not any(local in uses.reads(clause) for clause in clauses)

    def _give_frames(self, body: list[ir.Stmt], saved: list[ir.Local]) -> None:
        for block in ir.blocks(body):
            for statement in block:
                if isinstance(statement, ir.Return):
                    state = self.suspensions.get(statement, 0)
                    kept = map(ir.ref, saved if state else [])
                    statement.value = ir.array([ir.literal(state), statement.value or ir.NULL, *kept])

    def _block(self, statements: list[ir.Stmt]) -> list[ir.Stmt]:
        statements = [part for statement in statements for part in self._resumable(statement)]
        last = self.numbered + sum(map(_count_yields, statements))
        built: list[ir.Stmt] = []
        skipped: list[ir.Stmt] = []
        for statement in statements:
            if not _count_yields(statement):
                skipped.append(statement)
                continue
            if isinstance(statement, ir.Yield):
                skipped.append(self._suspension(statement))
            built += [_if(self.is_running, skipped, skipped[0].line)] if skipped else []
            skipped = []
            resumed = self._resumed(statement)
            built += resumed if self.numbered == last else [_if(self._is_due(), resumed, statement.line)]
        return built + skipped

    def _resumable(self, statement: ir.Stmt) -> list[ir.Stmt]:
        if isinstance(statement, ir.For) and _count_yields(statement):
            return as_while(statement, self.locals)
        return [statement]

    def _is_due(self) -> Expr:
        """Whether it is running, or is bound for one of the yields numbered so far."""
        return ir.binary(self.state, "<=", ir.literal(self.numbered))

    def _suspension(self, statement: ir.Yield) -> ir.Stmt:
        self.numbered += 1
        suspension = ir.Return(statement.value, line=statement.line)
        self.suspensions[suspension] = -self.numbered if statement.delegates else self.numbered
        return suspension

    def _resumed(self, statement: ir.Stmt) -> list[ir.Stmt]:
        if isinstance(statement, ir.Yield):
            given = [(statement.sent, self.sent), (statement.thrown, self.thrown)]
            return [
                ir.Assign(self.state, ir.literal(0), line=statement.line),
                *(ir.Assign(ir.ref(to), ir.ref(value), line=statement.line) for to, value in given if to),
            ]
        if isinstance(statement, ir.While):
            if statement.test.value is not True:
                statement.test = ir.joined("or", [self.is_resuming, statement.test])
            statement.body = self._block(statement.body)
        elif isinstance(statement, ir.If):
            self._branches(statement)
        return [statement]

    def _branches(self, statement: ir.If) -> None:
        last = self.numbered + _count_yields(statement)
        for branch in statement.branches:
            before = self.numbered
            if before == last:
                return
            branch.body = self._block(branch.body)
            if branch.test and self.numbered == last:
                branch.test = ir.joined("or", [self.is_resuming, branch.test])
            elif branch.test:
                branch.test = ir.joined("and", [self.is_running, branch.test])
                if self.numbered > before:
                    is_inside = ir.joined("and", [self.is_resuming, self._is_due()])
                    branch.test = ir.joined("or", [branch.test, is_inside])
