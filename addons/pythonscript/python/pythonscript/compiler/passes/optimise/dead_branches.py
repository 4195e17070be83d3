"""Drops the branches that a known test rules out."""

from collections.abc import Callable, Iterator

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import BOOL

JUMPS = (ir.Return, ir.Raise, ir.Break, ir.Continue)

_Decide = Callable[[Expr], int | None]
"""Gives a test's value, or None if that is not known."""


def drop_dead_branches(body: list[ir.Stmt], decide: _Decide) -> None:
    for block in ir.blocks(body):
        block[:] = list(live_statements(block, decide))


def live_statements(block: list[ir.Stmt], decide: _Decide) -> Iterator[ir.Stmt]:
    """Changes the block as it goes. A test is decided only once the statements before it have been given."""
    for at, statement in enumerate(block):
        while isinstance(statement, ir.If) and (taken := _taken(statement, decide)) is not None:
            block[at : len(block) if ir.leaves_block(taken, JUMPS) else at + 1] = taken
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


class Settler:
    """Carries the answers that a subclass gives to tests into the expressions around them."""

    def __init__(self) -> None:
        self._answers: set[Expr] = set()

    @property
    def has_settled(self) -> bool:
        return bool(self._answers)

    def answer_to(self, test: Expr) -> bool | None:
        return bool(test.value) if test in self._answers else None

    def answer(self, holds: bool) -> Expr:
        self._answers.add(answer := ir.literal(holds))
        return answer

    def simplified(self, node: Expr) -> Expr:
        match node:
            case ir.Unary("not", operand) if operand in self._answers:
                return self.answer(not operand.value)
            case ir.Logical() if not self._answers.isdisjoint(node.tests):
                return self._joined(node)
            case ir.Choice(test) if test in self._answers:
                arm = node.then if test.value else node.otherwise
                return node if arm.constant else arm.typed(node.ty)  # The parser would look into a constant.
        return node

    def _joined(self, node: ir.Logical) -> Expr:
        decisive, tests = node.operator == "or", list[Expr]()
        for test in node.tests:
            if test not in self._answers:
                tests.append(test)
            elif test.value is decisive:
                return ir.joined(node.operator, [*tests, test]) if tests else test
        if not tests:
            return self.answer(not decisive)
        joined = ir.joined(node.operator, tests)
        return joined if joined.ty == BOOL else ir.Truth(joined, ty=BOOL)
