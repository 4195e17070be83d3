"""Which locals each statement mentions."""

from collections import Counter
from collections.abc import Iterable

from pythonscript.compiler import ir


class Uses:
    """Answers are remembered, so `forget` what a change makes untrue."""

    def __init__(self) -> None:
        self._reads: dict[ir.Stmt, set[ir.Local]] = {}
        self._mentions: dict[ir.Stmt, set[ir.Local]] = {}

    def reads(self, clause: ir.Stmt) -> set[ir.Local]:
        """In the statement's own line, and in lambdas there."""
        if clause not in self._reads:
            parts = [clause.value] if isinstance(clause, ir.Assign) and clause.local else clause.children
            nodes = ir.walk(*(part for part in parts if isinstance(part, ir.Expr)))
            self._reads[clause] = {node.local for node in nodes if isinstance(node, ir.LocalRef)}
        return self._reads[clause]

    def mentions(self, statement: ir.Stmt) -> set[ir.Local]:
        """Read or written, however deep in the statement."""
        if statement not in self._mentions:
            inner = statement.branches if isinstance(statement, ir.If) else ir.body_of(statement)
            found = self.reads(statement).union(*map(self.mentions, inner))
            if local := written(statement):
                found.add(local)
            self._mentions[statement] = found
        return self._mentions[statement]

    def forget(self, changed: list[ir.Stmt]) -> None:
        for block in ir.blocks(changed):
            for statement in (*block, *ir.clauses(block)):
                self._reads.pop(statement, None)
                self._mentions.pop(statement, None)


def count_mentions(nodes: Iterable[ir.Node]) -> Counter[ir.Local]:
    return Counter(node for node in nodes if isinstance(node, ir.Local))


def is_read_once(local: ir.Local, scope: ir.Scope) -> bool:
    """Of a local that is assigned: whether just one other place mentions it."""
    return sum(node is local for node in ir.walk(*scope.body)) == 2


def written(statement: ir.Stmt) -> ir.Local | None:
    return statement.local if isinstance(statement, ir.Assign | ir.For) else None
