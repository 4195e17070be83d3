"""Range analysis: settles the tests that the bounds of ints decide, such as those of a fast path.

What it finds holds only where the code stands, so no later pass may move code to an earlier place.
"""

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import INT
from pythonscript.compiler.passes.optimise.dead_branches import JUMPS, Settler, drop_dead_branches
from pythonscript.compiler.passes.optimise.ranges import loops
from pythonscript.compiler.passes.optimise.ranges.intervals import (
    Interval,
    Known,
    as_less,
    given,
    interval_of,
    is_tracked,
)


def use_ranges(scope: ir.Scope) -> bool:
    """Whether it settled any test."""
    analysis = _Analysis()
    analysis.block(scope.body, {local: Interval(0, 0) for local in scope.locals if is_tracked(local)})
    if analysis.has_settled:
        drop_dead_branches(scope.body, analysis.answer_to)
    return analysis.has_settled


class _Analysis(Settler):
    def block(self, statements: list[ir.Stmt], known: Known) -> Known:
        """Gives what is known at its end."""
        for statement in statements:
            known = self._statement(statement, known)
        return known

    def _statement(self, statement: ir.Stmt, known: Known) -> Known:
        match statement:
            case ir.If():
                return self._branches(statement.branches, known)
            case ir.While(test, body):
                known = loops.throughout(statement, known)
                self.block(body, given(test, True, known))
            case ir.For():
                statement.items = self._value(statement.items, known)
                return self._for(statement, known)
            case ir.Try(_, body, handlers, orelse, final):
                known = loops.throughout(statement, known)
                for inner in (body, *(each.body for each in handlers), orelse, final):
                    self.block(inner, known)
            case ir.Assign() | ir.Eval() | ir.Return() | ir.Yield():
                after = _after(statement, known, known)
                statement.value = statement.value and self._value(statement.value, known)
                if isinstance(statement, ir.Assign) and not isinstance(statement.target, ir.LocalRef):
                    statement.target = self._value(statement.target, known)
                if isinstance(statement, ir.Assign) and statement.augmented:
                    value = statement.value
                    statement.augmented = isinstance(value, ir.Binary) and ir.same(
                        value.left, statement.target
                    )
                return after
        return known

    def _branches(self, branches: list[ir.Branch], known: Known) -> Known:
        ends = []
        for branch in branches:
            test = branch.test
            end = self.block(branch.body, given(test, True, known) if test else known)
            ends += [] if ir.leaves_block(branch.body, JUMPS) else [end]
            if test:
                branch.test, known = self._value(test, known), given(test, False, known)
        first, *others = ([*ends, known] if branches[-1].test else ends) or [known]
        for other in others:
            first = {local: each.join(other[local]) for local, each in first.items() if local in other}
        return first

    def _for(self, loop: ir.For, before: Known) -> Known:
        within = after = loops.throughout(loop, before)
        if bounds := loops.rising_range(loop):
            start, stop, _ = bounds
            within = loops.throughout(loop, given(ir.binary(start, "<", stop), True, before))
        self.block(loop.body, _after(loop, before, within))
        return after

    def _value(self, node: Expr, known: Known) -> Expr:
        if node.holds_lambda or not node.operands():
            return node
        states = [known] * len(node.operands())
        if isinstance(node, ir.Choice):
            states[1:] = (given(node.test, holds, known) for holds in (True, False))
        operands = tuple(map(self._value, node.operands(), states))
        return self._simplified(
            known, node if operands == node.operands() else ir.with_operands(node, operands)
        )

    def _simplified(self, known: Known, node: Expr) -> Expr:
        match node:
            case ir.Call(ir.Global("posmod", None), [left, right]) if not node.constant:
                if interval_of(left, known).low >= 0 < interval_of(right, known).low:
                    return ir.binary(left, "%", right, INT).with_fields({"natural": node.natural})
            case ir.Call(ir.Global("Vector4i", None), parts):
                return ir.with_operands(node, (_high_half(each, known) for each in parts))
            case ir.Choice(ir.LocalRef() as test) if interval_of(test, known).low > 0:
                return self.simplified(node.with_fields({"test": self.answer(True)}))
            case ir.Choice(ir.Binary(ir.Const(value=0), "<", ir.LocalRef() as number)):
                if interval_of(number, known).low == 0:
                    return node.with_fields({"test": number})
            case ir.Binary() if not node.constant and all(map(_is_formula, node.operands())):
                for holds in (True, False):
                    if _is_sure(node, holds, known):
                        return self.answer(holds)
        return self.simplified(node)


def _after(store: ir.Stmt, before: Known, known: Known) -> Known:
    local = loops.written(store)
    return known | {local: loops.value_given(store, before)} if local and is_tracked(local) else known


def _is_sure(test: Expr, holds: bool, known: Known) -> bool:
    if not (less := as_less(test, holds)):
        return False
    small, large, gap = less
    return interval_of(small, known).high + gap <= interval_of(large, known).low


def _is_formula(node: Expr) -> bool:
    """Of ints, and so plain that nothing is lost if it is not worked out."""
    match node:
        case ir.Binary(operator="+" | "-" | "*") | ir.Call(ir.Global("absi", None)):
            return all(map(_is_formula, node.operands()))
    return node.constant or is_tracked(ir.local_of(node))


def _high_half(part: Expr, known: Known) -> Expr:
    """Of an int in an unboxed pair."""
    match part:
        case ir.Binary(ir.LocalRef() as whole, ">>", ir.Const(value=32)):
            low, high = interval_of(whole, known)
            return ir.literal(0) if low >= 0 and high < 2**32 else part
    return part
