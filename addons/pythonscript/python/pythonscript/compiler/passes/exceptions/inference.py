"""Which routines may raise, and so which operations are followed by a test.

A `raise` always unwinds. A failure of a built-in operation does only where a handler could see it, so what
handlers watch for flows down the call graph, and then what is raised flows up.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from pythonscript.compiler import ir
from pythonscript.compiler.model import exceptions
from pythonscript.compiler.model.exceptions import Ancestry
from pythonscript.compiler.passes.exceptions.call_graph import (
    OPERATIONS,
    Callees,
    CallGraph,
    Routine,
    Site,
    own_nodes,
)

Classes = frozenset[str]
"""Full names of exception classes."""

_NONE: Classes = frozenset()


@dataclass(frozen=True)
class Protection:
    """What the `try` statements around a place do, within its own routine."""

    watched: Classes = _NONE
    caught: Classes = _NONE

    def inside(self, statement: ir.Try) -> "Protection":
        """For its body."""
        watched = self.beside(statement).watched.union(
            *(h.classes or exceptions.UNKNOWN for h in statement.handlers)
        )
        return Protection(watched, self.caught.union(*(handler.classes for handler in statement.handlers)))

    def beside(self, statement: ir.Try) -> "Protection":
        """For its handlers and its `else`."""
        return Protection(self.watched | exceptions.UNKNOWN, self.caught) if statement.final else self


class Inference:
    def __init__(self, graph: CallGraph) -> None:
        self.graph = graph
        self._sites: defaultdict[Routine, list[tuple[Site, Protection]]] = defaultdict(list)
        self._watched: defaultdict[Routine | Callees, Classes] = defaultdict(frozenset)
        self._raised: defaultdict[Routine | Callees, set[Ancestry]] = defaultdict(set)
        self._explicit: set[Routine] = set()
        """Those that have a statement to remove."""
        self._callers: defaultdict[Callees, set[Routine]] = defaultdict(set)
        for routine in graph.routines.values():
            if routine.nodes[ir.Spawn]:
                self._explicit.add(routine)
            self._note(routine, own_nodes(*routine.scope.parameters), Protection())
            self._scan(routine, routine.scope.body, Protection())
        self._groups: defaultdict[Routine, list[Callees]] = defaultdict(list)
        for callees in self._callers:
            for routine in callees.routines:
                self._groups[routine].append(callees)
        self._spread_watching()
        self._spread_raising()
        self._tested = {
            callee
            for routine, sites in self._sites.items()
            for site, protection in sites
            if self.is_tested(site, routine, protection)
            for callees in site.callees
            for callee in callees.routines
        }
        self.may_go_stale = any(each.is_entry and self._raised[each] for each in self._tested)
        """Whether an error can unwind to the engine unreported, and so be pending when other code runs."""

    def _scan(self, routine: Routine, block: list[ir.Stmt], protection: Protection) -> None:
        for clause in ir.clauses(block):
            if isinstance(clause, ir.Try):
                self._explicit.add(routine)
                self._scan(routine, clause.body, protection.inside(clause))
                for inner in (*(handler.body for handler in clause.handlers), clause.orelse):
                    self._scan(routine, inner, protection.beside(clause))
                self._scan(routine, clause.final, protection)
                continue
            operands = [child for child in clause.children if isinstance(child, ir.Expr)]
            below = own_nodes(*operands) if routine.nodes[ir.Lambda] else ir.walk(*operands)
            self._note(routine, [clause, *below], protection)
            if isinstance(clause, ir.Raise):
                self._explicit.add(routine)
                raised = exceptions.built_in_ancestry(clause.kind) if clause.kind else clause.ancestry
                if not raised & protection.caught:
                    self._raised[routine].add(raised or exceptions.UNKNOWN)
            self._scan(routine, ir.body_of(clause), protection)

    def _note(self, routine: Routine, nodes: list[ir.Node], protection: Protection) -> None:
        untested = {spawn.operand for spawn in routine.nodes[ir.Spawn]}
        if nodes and isinstance(first := nodes[0], ir.Assign) and not first.augmented:
            untested.add(first.target)
        for node in [node for node in nodes if type(node) in OPERATIONS and node not in untested]:
            site = self.graph.site(node, routine)
            if site.failures or (site.callees and any(callees.routines for callees in site.callees)):
                self._sites[routine].append((site, protection))
                for callees in site.callees:
                    self._callers[callees].add(routine)

    def _spread_watching(self) -> None:
        pending = set(self._explicit)
        while pending:
            routine = pending.pop()
            for site, protection in self._sites[routine]:
                watched = self._watched[routine] | protection.watched
                for callees in site.callees:
                    if watched <= self._watched[callees]:
                        continue
                    self._watched[callees] |= watched
                    for callee in callees.routines:
                        if not watched <= self._watched[callee]:
                            self._watched[callee] |= watched
                            pending.add(callee)

    def _spread_raising(self) -> None:
        pending = set(self.graph.routines.values())
        while pending:
            routine = pending.pop()
            raised = self._raised[routine]
            for site, protection in self._sites[routine]:
                raised.update(
                    [each for each in self._from(site, routine, protection) if not each & protection.caught]
                )
            for callees in self._groups[routine]:
                if not raised <= self._raised[callees]:
                    self._raised[callees] |= raised
                    pending |= self._callers[callees]

    def _from(self, site: Site, routine: Routine, protection: Protection) -> Iterator[Ancestry]:
        if self.is_watched(site, routine, protection):
            yield from map(exceptions.built_in_ancestry, site.failures)
        for callees in site.callees:
            yield from self._raised[callees]

    def is_watched(self, site: Site, routine: Routine, protection: Protection) -> bool:
        """Whether a handler could see the operation's own failure."""
        watched = self._watched[routine] | protection.watched
        return bool(watched) and any(exceptions.built_in_ancestry(kind) & watched for kind in site.failures)

    def is_tested(self, site: Site, routine: Routine, protection: Protection) -> bool:
        if not (site.failures or site.callees):
            return False
        return self.is_watched(site, routine, protection) or any(map(self.may_raise, site.callees))

    def may_raise(self, callee: Routine | Callees) -> bool:
        return bool(self._raised[callee])

    def is_called(self, routine: Routine) -> bool:
        """Whether compiled code may be waiting for it to return. If not, it reports its own errors."""
        return bool(self._groups[routine])

    def has_testing_caller(self, routine: Routine) -> bool:
        return routine in self._tested

    def concerns(self, routine: Routine) -> bool:
        if routine in self._explicit or (self.may_go_stale and routine in self._tested):
            return True
        if any(self.is_tested(site, routine, protection) for site, protection in self._sites[routine]):
            return True
        return any(map(has_outgrown_its_line, routine.nodes[ir.Lambda]))


def has_outgrown_its_line(function: ir.Lambda) -> bool:
    return function.inline and (len(function.body) > 1 or any(map(ir.body_of, ir.clauses(function.body))))
