"""Leaving a block from within, which GDScript can do only for a loop or a function."""

from collections.abc import Iterator
from dataclasses import dataclass

from pythonscript.compiler import ir
from pythonscript.compiler.model.types import BOOL


@dataclass(eq=False)
class Exit(ir.Stmt):
    """Jumps to the end of the block that is lowered with this label. It must not be inside a `Try`."""

    label: object


_JUMPS = (Exit, ir.Return, ir.Raise, ir.Break, ir.Continue)


def without_exits(block: list[ir.Stmt], label: object, scope: ir.Scope) -> list[ir.Stmt]:
    """What follows an exit moves to the branch that does not take it, or else runs unless a flag is set."""
    lowering = _Lowering(label)
    lowered = lowering.block(block, in_loop=False, is_followed=False)
    if not lowering.is_flagged:
        return lowered
    scope.locals.append(lowering.flag)
    return [ir.Assign(ir.ref(lowering.flag), ir.literal(False), line=block[0].line), *lowered]


def jumps_of(block: list[ir.Stmt]) -> Iterator[tuple[list[ir.Stmt], ir.Stmt]]:
    """Each `break` and `continue` of the loop whose body this is, with its block."""
    for clause in ir.clauses(block):
        if isinstance(clause, ir.Break | ir.Continue):
            yield block, clause
        elif isinstance(clause, ir.Branch):
            yield from jumps_of(clause.body)


class _Lowering:
    def __init__(self, label: object) -> None:
        self.label = label
        self.flag = ir.Local("done", ir.NativeType("bool"), is_temporary=True)
        self.is_flagged = False

    def _exits(self, statement: ir.Stmt) -> bool:
        inner = (each for block in ir.blocks([statement]) for each in block)
        return any(isinstance(each, Exit) and each.label is self.label for each in inner)

    def block(self, block: list[ir.Stmt], *, in_loop: bool, is_followed: bool) -> list[ir.Stmt]:
        """`is_followed` says that code after the block, or after its loop, must be told of an exit."""
        at = next((at for at, statement in enumerate(block) if self._exits(statement)), None)
        if at is None:
            return block
        statement, rest, line = block[at], block[at + 1 :], block[at].line
        done = ir.ref(self.flag, BOOL)
        if isinstance(statement, Exit):
            self.is_flagged |= is_followed
            told = [ir.Assign(done, ir.literal(True), line=line)] if is_followed else []
            return [*block[:at], *told, *([ir.Break(line=line)] if in_loop else [])]
        if isinstance(statement, ir.If) and rest and not in_loop and _absorbs(statement, rest):
            rest = []
        is_loop = not isinstance(statement, ir.If)
        is_guarded = bool(rest) and not in_loop
        for clause in ir.clauses([statement]):
            body = ir.body_of(clause)
            is_read = is_followed or is_guarded or (is_loop and in_loop)
            body[:] = self.block(body, in_loop=in_loop or is_loop, is_followed=is_read)
        rest = self.block(rest, in_loop=in_loop, is_followed=is_followed)
        if is_guarded and rest:
            rest = [ir.if_then(ir.negated(done), rest, line)]
        elif is_loop and in_loop:
            rest = [ir.if_then(done, [ir.Break(line=line)], line), *rest]
        return [*block[: at + 1], *rest]


def _absorbs(statement: ir.If, rest: list[ir.Stmt]) -> bool:
    """Move what follows into the one branch that leads to it, if there is just one."""
    branches = statement.branches
    if branches[-1].test is not None:
        branches = [*branches, ir.Branch(None, line=statement.line)]
    leading = [branch for branch in branches if not ir.leaves_block(branch.body, _JUMPS)]
    if len(leading) != 1:
        return False
    leading[0].body += rest
    statement.branches = branches
    return True
