"""Jump threading: a condition that was worked out into a bool, only to be tested, becomes nested tests."""

from collections import Counter

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.passes.optimise.splicing import copied
from pythonscript.compiler.passes.uses import count_mentions

_BOOL = ir.NativeType("bool")
_JUMPS = (ir.Break, ir.Continue)


def thread_conditions(scope: ir.Scope) -> None:
    mentions: Counter[ir.Local] = Counter()
    for block in ir.blocks(scope.body):
        for at in range(len(block) - 1, 1, -1):
            if at < len(block) and _flag_of(block[at]) and isinstance(block[at - 1], ir.If):
                mentions = mentions or count_mentions(ir.walk(*scope.body))
                if (threaded := _threaded(block[:at], block[at], mentions)) is not None:
                    block[: at + 1] = threaded


def _flag_of(statement: ir.Stmt) -> ir.Local | None:
    """Of `if flag:` with no `else`, or of `if not flag:` that only jumps."""
    match statement:
        case ir.If([ir.Branch(ir.LocalRef(flag))]):
            pass
        case ir.If([ir.Branch(ir.Unary("not", ir.LocalRef(flag)), [jump])]) if isinstance(jump, _JUMPS):
            pass
        case _:
            return None
    return flag if flag.is_temporary and flag.annotation == _BOOL else None


def _threaded(before: list[ir.Stmt], test: ir.Stmt, mentions: Counter[ir.Local]) -> list[ir.Stmt] | None:
    """In place of both, if nothing else mentions the flag."""
    flag = _flag_of(test)
    if not flag or not isinstance(test, ir.If) or mentions[flag] != _spent(before, flag) + 1:
        return None
    return _joined(before, flag, test.branches[0], mentions)


def _spent(statements: list[ir.Stmt], flag: ir.Local) -> int:
    """How often they mention it, if they end by working it out as an `and` does. Else less than none."""
    match statements:
        case [*_, ir.Assign(ir.LocalRef(target))] if target is flag:
            return 1
        case [*_, ir.Assign(ir.LocalRef(target)), ir.If([ir.Branch(ir.LocalRef(tested), inner)])]:
            if target is tested is flag and (within := _spent(inner, flag)) > 0:
                return 2 + within
    return -1


def _joined(
    before: list[ir.Stmt], flag: ir.Local, arm: ir.Branch, mentions: Counter[ir.Local]
) -> list[ir.Stmt]:
    is_jump, line = isinstance(arm.test, ir.Unary), arm.line

    def guarding(condition: Expr, body: list[ir.Stmt]) -> ir.Stmt:
        if is_jump:
            body = copied(arm.body)
        return ir.if_then(ir.negated(condition) if is_jump else condition, body, line)

    match before:
        case [*earlier, ir.Assign(_, condition), ir.If([ir.Branch(_, inner)])]:
            rest = _joined(inner, flag, arm, mentions)
            last, after = guarding(condition, rest), rest if is_jump else []
        case [*earlier, ir.Assign(_, condition)]:
            last, after = guarding(condition, arm.body), []
    threaded = _threaded(earlier, last, mentions)
    return [*([*earlier, last] if threaded is None else threaded), *after]
