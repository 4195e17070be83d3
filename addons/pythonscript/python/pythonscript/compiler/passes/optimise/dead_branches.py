"""Drops the branches that a known test rules out."""

from collections.abc import Callable, Iterator

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr

_JUMPS = (ir.Return, ir.Raise, ir.Break, ir.Continue)

_Decide = Callable[[Expr], int | None]
"""Gives a test's value, or None if that is not known."""


def drop_dead_branches(body: list[ir.Stmt], decide: _Decide) -> None:
    for block in ir.blocks(body):
        block[:] = list(live_statements(block, decide))


def live_statements(block: list[ir.Stmt], decide: _Decide) -> Iterator[ir.Stmt]:
    """Changes the block as it goes. A test is decided only once the statements before it have been given."""
    for at, statement in enumerate(block):
        while isinstance(statement, ir.If) and (taken := _taken(statement, decide)) is not None:
            block[at : len(block) if ir.leaves_block(taken, _JUMPS) else at + 1] = taken
            if at == len(block):
                return
            statement = block[at]
        yield statement


def _taken(statement: ir.If, decide: _Decide) -> list[ir.Stmt] | None:
    """What is left of it, if its first test is decided."""
    first, *rest = statement.branches
    holds = decide(first.test) if first.test else None
    if holds is None:
        return None
    if holds:
        return first.body
    return [ir.If(rest, line=rest[0].line)] if rest and rest[0].test else rest[0].body if rest else []
