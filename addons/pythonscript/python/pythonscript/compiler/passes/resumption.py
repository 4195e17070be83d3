"""Turns the body of a generator into one that returns at each `yield`, and can be run again from there.

GDScript has no `goto`, so the body keeps its loops and branches, and finds its way back into them. The
yields are numbered in order. While `state` holds the number of one, the code before it is skipped. There the
state becomes 0.
"""

from collections.abc import Iterator

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import INT
from pythonscript.compiler.passes.declarations import is_self_contained
from pythonscript.compiler.passes.loops import as_while
from pythonscript.compiler.passes.uses import Uses

CAPTURABLE = ir.SCALARS | {ir.NativeType(name) for name in ("Array", "Dictionary", "Callable")}
"""The engine logs an error if a lambda has captured an object that is then freed."""
_NEVER_FREED = CAPTURABLE | set(map(ir.NativeType, ir.VALUE_TYPES))


def _count_yields(statement: ir.Stmt) -> int:
    return sum(isinstance(each, ir.Yield) for block in ir.blocks([statement]) for each in block)


def _endings(body: list[ir.Stmt]) -> list[tuple[list[ir.Stmt], ir.Yield]] | None:
    """A loop's yields with their blocks, if from each only the rest of that block leads to the next turn."""
    at = next((at for at, statement in enumerate(body) if _count_yields(statement)), None)
    if at is None:
        return []
    statement, rest = body[at], body[at + 1 :]
    if isinstance(statement, ir.Yield) and not statement.delegates:
        leaves = any(isinstance(node, ir.Yield | ir.Break | ir.Continue) for node in ir.walk(*rest))
        return None if leaves else [(body, statement)]
    if not isinstance(statement, ir.If) or rest:
        return None
    found = [_endings(branch.body) for branch in statement.branches]
    return None if None in found else [ending for endings in found for ending in endings or ()]


class Resumption:
    def __init__(self, body: list[ir.Stmt], locals_: list[ir.Local], line: int) -> None:
        self.locals = list(locals_)
        self.sent = ir.Local("sent", is_temporary=True)
        self.thrown = ir.Local("thrown", is_temporary=True)
        self.state_local = ir.Local("state", ir.NativeType("int"), is_temporary=True)
        self.state = ir.ref(self.state_local, INT)
        self.is_running = ir.binary(self.state, "==", ir.literal(0))
        self.is_resuming = ir.binary(self.state, "!=", ir.literal(0))
        self.numbered = 0
        self.suspensions: dict[ir.Return, int] = {}
        """With the state that each leaves. That of a `yield from` is negative."""
        self.body = self._block(body)
        if not ir.leaves_block(self.body):
            self.body.append(ir.Return(line=line))

    def returns(self) -> Iterator[tuple[list[ir.Stmt], ir.Return]]:
        """Each with its block."""
        for block in list(ir.blocks(self.body)):
            yield from [(block, each) for each in block if isinstance(each, ir.Return)]

    def saved(self, given: list[ir.Local]) -> list[ir.Local]:
        """The locals to keep between runs: those that are given a value before the first, and any others."""
        uses = Uses()
        own = (local for local in self.locals if local not in given and self._must_last(local, uses))
        saved = [*given, *own]
        for local in saved:  # A typed variable rejects an object that was freed while the generator waited.
            local.annotation = local.annotation if local.annotation in _NEVER_FREED else ir.VARIANT
        return saved

    def _must_last(self, local: ir.Local, uses: Uses) -> bool:
        """Whether a value of it passes a `yield`, or it may be there to keep an object alive."""
        if not is_self_contained(self.body, local, uses):
            return True
        if local.annotation in ir.SCALARS or not any(local in uses.mentions(each) for each in self.body):
            return False
        clauses = (clause for block in ir.blocks(self.body) for clause in ir.clauses(block))
        return not local.is_temporary or not any(local in uses.reads(clause) for clause in clauses)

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
            built += [ir.if_then(self.is_running, skipped, skipped[0].line)] if skipped else []
            skipped = []
            resumed = self._resumed(statement)
            built += (
                resumed if self.numbered == last else [ir.if_then(self._is_due(), resumed, statement.line)]
            )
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
        if isinstance(statement, ir.While) and (endings := _endings(statement.body)):
            return [self._finish_turn(endings, statement.line), statement]
        if isinstance(statement, ir.While):
            if statement.test.value is not True:
                statement.test = ir.joined("or", [self.is_resuming, statement.test])
            statement.body = self._block(statement.body)
        elif isinstance(statement, ir.If):
            self._branches(statement)
        return [statement]

    def _finish_turn(self, endings: list[tuple[list[ir.Stmt], ir.Yield]], line: int) -> ir.Stmt:
        """What follows each yield moves in front of its loop, which can then start afresh."""
        branches = []
        for block, statement in endings:
            at = block.index(statement)
            rest, block[at:] = block[at + 1 :], [self._suspension(statement)]
            is_here = ir.binary(self.state, "==", ir.literal(self.numbered))
            branches.append(ir.Branch(is_here, [*self._resumed(statement), *rest], line=line))
        if all(len(branch.body) == 1 for branch in branches):
            return branches[0].body[0]
        return ir.If(branches, line=line)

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
