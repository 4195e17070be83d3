"""The intervals that hold throughout a loop or a `try`, whatever path is taken within it."""

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.passes.optimise.ranges.intervals import (
    ANY_INT,
    MOST_STEPS,
    SMALL_STEP,
    Interval,
    Known,
    interval_of,
    is_tracked,
)

_ROUNDS_BEFORE_WIDENING = 3


def throughout(statement: ir.Stmt, before: Known) -> Known:
    inner = [each for block in ir.blocks([statement]) for each in block]
    stores = [(local, each) for each in inner if (local := written(each)) and is_tracked(local)]
    counters = {local for local, each in stores if _is_step(each)}
    sources = [(local, each) for local, each in stores if not _is_step(each)]
    starts = before | {local: before.get(local, ANY_INT) for local, _ in stores}
    rounds = 0
    while True:
        known = starts | {local: _counted(starts[local]) for local in counters}
        rounds, has_grown = rounds + 1, False
        for local, source in sources:
            if (wider := starts[local].join(value_given(source, known))) != starts[local]:
                starts[local] = wider if rounds <= _ROUNDS_BEFORE_WIDENING else _widened(starts[local], wider)
                has_grown = True
        if not has_grown:
            return known


def written(statement: ir.Stmt) -> ir.Local | None:
    match statement:
        case ir.Assign(ir.LocalRef(local)) | ir.For(local):
            return local
    return None


def value_given(statement: ir.Stmt, known: Known) -> Interval:
    """To the local that it has `written`."""
    if isinstance(statement, ir.Assign):
        return interval_of(statement.value, known)
    if bounds := rising_range(statement):
        start, stop, step = bounds
        first, end = interval_of(start, known), interval_of(stop, known)
        reach = _counted(first).high if step <= SMALL_STEP else ANY_INT.high
        return Interval(first.low, max(first.low, min(reach, end.high - 1)))
    return ANY_INT


def rising_range(statement: ir.Stmt) -> tuple[Expr, Expr, int] | None:
    """Its start, stop and step, if it loops over one."""
    match statement.items if isinstance(statement, ir.For) else None:
        case ir.Call(ir.Global("range", None), [stop]):
            return ir.literal(0), stop, 1
        case ir.Call(ir.Global("range", None), [start, stop]):
            return start, stop, 1
        case ir.Call(ir.Global("range", None), [start, stop, ir.Expr(value=int(step))]) if step > 0:
            return start, stop, step
    return None


def _is_step(statement: ir.Stmt) -> bool:
    match statement:
        case ir.Assign(ir.LocalRef(local), ir.Binary(ir.LocalRef() as old, "+", ir.Expr(value=int(step)))):
            return old.local is local and 0 <= step <= SMALL_STEP
    return False


def _counted(start: Interval) -> Interval:
    return (
        Interval(start.low, start.high + MOST_STEPS) if start.high + MOST_STEPS <= ANY_INT.high else ANY_INT
    )


def _widened(old: Interval, new: Interval) -> Interval:
    return Interval(
        ANY_INT.low if new.low < old.low else old.low, ANY_INT.high if new.high > old.high else old.high
    )
