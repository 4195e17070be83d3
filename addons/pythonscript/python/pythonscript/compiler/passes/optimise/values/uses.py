"""Decides which variables hold a value's parts, and which of them must also be able to give the object."""

from collections import Counter, defaultdict
from collections.abc import Callable

from pythonscript.compiler import ir
from pythonscript.compiler.graphs import reached
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import Ty
from pythonscript.compiler.passes.optimise.values.classes import ValueClasses

_Test = Callable[[Expr], bool]


class ValueUses:
    def __init__(self, scope: ir.Scope, classes: ValueClasses, is_spread: _Test, is_constant: _Test) -> None:
        """The tests tell a field that is spread, and a module's constant."""
        self._scope, self._classes, self._is_spread = scope, classes, is_spread
        self._all = ir.walk(*scope.body)
        self._nodes = ir.by_class(self._all)
        self._given: defaultdict[ir.Local | None, list[ir.Assign]] = defaultdict(list)
        self._copies: defaultdict[ir.Local | None, list[ir.Assign]] = defaultdict(list)
        for each in self._nodes[ir.Assign]:
            self._given[ir.local_of(each.target)].append(each)
            self._copies[ir.local_of(each.value)].append(each)
        types = self._candidates()
        self._others = Counter(each.local for each in self._nodes[ir.LocalRef])
        """The mentions of each that need the object."""
        self._others.subtract(self._reads(self._nodes[ir.Field]))
        self._others.subtract({local: len(self._given[local] + self._copies[local]) for local in types})
        types = {local: ty for local, ty in types.items() if not self._is_made_only_to_be_used(local)}

        def is_cheap(value: Expr) -> bool:
            return classes.is_new(value) or is_spread(value) or is_constant(value)

        sources = [local for local in types if any(is_cheap(each.value) for each in self._given[local])]
        sources += self._parameters_read_in_loops()
        chosen = reached(
            sources, lambda local: [each.local for each in self._copies[local] if each.local in types]
        )
        self.types = {local: ty for local, ty in types.items() if local in chosen}
        """Of the variables to spread."""
        self.seen = self._seen()
        """Those whose object something may need."""
        self.transfers: set[ir.Stmt] = set()
        """The copies that pass on a new object which nothing else will see."""
        self._find_transfers(scope.body, set())

    def _candidates(self) -> dict[ir.Local, Ty]:
        seen_as: defaultdict[ir.Local, set[Ty]] = defaultdict(set)
        targets = {each.target for each in self._nodes[ir.Assign]}
        for node in (each for each in self._nodes[ir.LocalRef] if each not in targets):
            seen_as[node.local].add(node.ty)
        # The object is made before the statement that needs it, which is too soon for these.
        late = [*self._nodes[ir.Lambda], *(each.test for each in self._nodes[ir.Handler] if each.test)]
        tests = ir.walk(*(each.test for each in self._nodes[ir.While]))
        excluded = {*ir.walk(*late), *(Counter(tests) - self._reads(tests))}
        excluded.update(each.local for each in self._nodes[ir.For])
        excluded.update(
            local for each in self._nodes[ir.Yield] for local in (each.sent, each.thrown) if local
        )
        found = {}
        for local in (*self._scope.locals, *(each.local for each in self._scope.parameters)):
            ty, *others = seen_as[local].union(each.value.ty for each in self._given[local]) or [None]
            if ty and not others and self._classes.fields(ty) and local not in excluded:
                found[local] = ty
        return found

    def _reads(self, nodes: list[ir.Node]) -> Counter[ir.Node]:
        """How often a part of each local is read."""
        fields = (each for each in nodes if isinstance(each, ir.Field))
        owners = (each.owner for each in fields if each.name in self._classes.fields(each.owner.ty))
        return Counter(each.local for each in owners if isinstance(each, ir.LocalRef))

    def _is_made_only_to_be_used(self, local: ir.Local) -> bool:
        return len(self._given[local]) == 1 and local in self._scope.locals and self._others[local] > 0

    def _parameters_read_in_loops(self) -> list[ir.Local]:
        reads = self._reads(ir.walk(*self._nodes[ir.For], *self._nodes[ir.While]))
        return [each.local for each in self._scope.parameters if reads[each.local]]

    def _seen(self) -> set[ir.Local]:
        def is_passed_on(local: ir.Local) -> bool:
            return any(each.local not in self.types for each in self._copies[local])

        def sources(local: ir.Local) -> list[ir.Local]:
            values = (ir.local_of(each.value) for each in self._given[local])
            return [each for each in values if each and each in self.types]

        return set(
            reached([each for each in self.types if self._others[each] or is_passed_on(each)], sources)
        )

    def _find_transfers(self, block: list[ir.Stmt], fresh: set[ir.Local | None]) -> None:
        """`fresh` has the variables that were given a new object in this round of the loop at hand."""
        for clause in ir.clauses(block):
            if isinstance(clause, ir.Assign):
                source = ir.local_of(clause.value)
                if source and source in fresh and self._is_only_way_out(source, clause):
                    self.transfers.add(clause)
                fresh.discard(clause.local)
                if clause.local in self.types and (
                    clause in self.transfers or self._classes.is_new(clause.value)
                ):
                    fresh.add(clause.local)
                continue
            inner = ir.by_class(ir.outline(clause))[ir.Assign]
            is_branch = isinstance(clause, ir.Branch)
            if isinstance(clause, ir.Try):
                self._find_transfers(clause.body, set())
            self._find_transfers(ir.body_of(clause), set(fresh) if is_branch else set())
            fresh.difference_update(each.local for each in inner)

    def _is_only_way_out(self, source: ir.Local, copy: ir.Assign) -> bool:
        ways = [
            each for each in self._copies[source] if each.local not in self.types or each.local in self.seen
        ]
        can_take_parts = copy.local in self.types or self._is_spread(copy.target)
        return can_take_parts and ways == [copy] and not self._others[source]
