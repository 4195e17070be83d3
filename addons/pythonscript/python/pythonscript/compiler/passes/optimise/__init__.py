"""The passes that only make code faster. They run before the others, and not for a debug build.

Longer code takes longer to load, so most change only what `hot_code` finds.
"""

from collections.abc import Container
from functools import partial

from pythonscript.compiler import ir
from pythonscript.compiler.passes.optimise import (
    containers,
    fast_paths,
    keys,
    lengths,
    library_calls,
    sequences,
    texts,
    truth,
    untyped,
)
from pythonscript.compiler.passes.optimise.bare_containers import strip_containers
from pythonscript.compiler.passes.optimise.boxes import open_boxes
from pythonscript.compiler.passes.optimise.branches import shorten_tests
from pythonscript.compiler.passes.optimise.comparisons import Comparisons
from pythonscript.compiler.passes.optimise.conditions import thread_conditions
from pythonscript.compiler.passes.optimise.constants import Constants
from pythonscript.compiler.passes.optimise.counting_loops import count_natively
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.delegation import loop_over_delegates, merge_overrides
from pythonscript.compiler.passes.optimise.deque_fields import DequeFields, compare_length
from pythonscript.compiler.passes.optimise.dict_loops import loop_over_values
from pythonscript.compiler.passes.optimise.direct_handlers import handle_directly
from pythonscript.compiler.passes.optimise.endless_generators import inline_endless
from pythonscript.compiler.passes.optimise.enums import Enums
from pythonscript.compiler.passes.optimise.fusion import fuse_generators
from pythonscript.compiler.passes.optimise.groups import group_eagerly
from pythonscript.compiler.passes.optimise.heaps import Heaps
from pythonscript.compiler.passes.optimise.hot_code import hot_functions
from pythonscript.compiler.passes.optimise.inlining import Inliner
from pythonscript.compiler.passes.optimise.inner_functions import lift_inner_functions
from pythonscript.compiler.passes.optimise.invariants import Invariants
from pythonscript.compiler.passes.optimise.lambdas import HeldLambdas
from pythonscript.compiler.passes.optimise.lazy_expressions import lift_returned
from pythonscript.compiler.passes.optimise.member_copies import drop_member_copies
from pythonscript.compiler.passes.optimise.objects import split_objects
from pythonscript.compiler.passes.optimise.packed_lists import pack_lists, split_in_line
from pythonscript.compiler.passes.optimise.private_heaps import keep_as_runs
from pythonscript.compiler.passes.optimise.propagation import propagate_copies
from pythonscript.compiler.passes.optimise.pulled_generators import inline_pulled
from pythonscript.compiler.passes.optimise.randomness import draw_natively, is_never_seeded
from pythonscript.compiler.passes.optimise.ranges import use_ranges
from pythonscript.compiler.passes.optimise.recursive_generators import remove_recursion
from pythonscript.compiler.passes.optimise.recycling import recycle_objects
from pythonscript.compiler.passes.optimise.rewriter import Rewriter, Rule
from pythonscript.compiler.passes.optimise.rows import hoist_rows
from pythonscript.compiler.passes.optimise.set_comprehensions import fill_sets_directly
from pythonscript.compiler.passes.optimise.short_loops import unroll_short_loops
from pythonscript.compiler.passes.optimise.slice_loops import loop_without_slicing
from pythonscript.compiler.passes.optimise.stop_guards import guard_each_next, remove_needless_guard
from pythonscript.compiler.passes.optimise.subexpressions import reuse_values
from pythonscript.compiler.passes.optimise.substitution import substitute_forward
from pythonscript.compiler.passes.optimise.tables import Tables
from pythonscript.compiler.passes.optimise.tuples import compare_displays, freeze_in_line, split_tuples
from pythonscript.compiler.passes.optimise.type_tests import settle_type_tests
from pythonscript.compiler.passes.optimise.typed_locals import declare_before_loops
from pythonscript.compiler.passes.optimise.unboxing import unbox_pairs, vectors
from pythonscript.compiler.passes.optimise.unrolling import unroll_unpacking
from pythonscript.compiler.passes.optimise.values import Values


def optimise(scripts: list[ir.Script], outside: Container[str] | None, *, all_hot: bool) -> None:
    """`outside` has the words of all the GDScript that may use the program, if that is known."""
    definitions = Definitions(scripts)
    lift_inner_functions(definitions)
    lift_returned(definitions)
    merge_overrides(definitions)
    hot = set(definitions.functions) if all_hot else hot_functions(definitions)
    keep_as_runs(definitions, outside)
    tables = Tables(scripts)
    tables.make_constant(definitions, hot)
    optimiser = _Optimiser(scripts, definitions, hot)
    for function in definitions.functions:  # It grows as functions are specialised.
        optimiser.absorb_callees(function)
    for function in definitions.functions:
        optimiser.simplify(function, tables)
    unbox_pairs(definitions, hot, outside)
    values = Values(scripts, definitions, hot)
    for function in definitions.functions:
        optimiser.lower(function, values)
    handle_directly(definitions, hot)


def drop_copies(scope: ir.Scope) -> None:
    """Those that the tests for an error have left in hot code."""
    if isinstance(scope, ir.Function) and (
        scope.is_hot or any(isinstance(each, ir.For | ir.While) for each in scope.body)
    ):
        propagate_copies(scope)


class _Optimiser:
    def __init__(self, scripts: list[ir.Script], definitions: Definitions, hot: set[Definition]) -> None:
        self._definitions, self._hot = definitions, hot
        self._invariants = Invariants(scripts, definitions)
        enums = Enums(definitions)
        self._first_rules: list[Rule] = [
            keys.expand,
            enums.combine,
            truth.by_method,
            Heaps(definitions, hot).specialise,
            library_calls.specialise,
            Comparisons(definitions).expand,
            containers.expand,
            compare_displays,
            lengths.compare_roughly,
            Inliner(self.absorb_callees).expand,
        ]
        self._last_rules: list[Rule] = [sequences.expand, fast_paths.expand, untyped.expand, texts.expand]
        self._last_rules += [enums.compare, Constants().hoist, freeze_in_line, vectors.expand]
        self._last_rules += [DequeFields(definitions.classes).read_directly, compare_length]
        self._last_rules += [lengths.measure_exactly]
        self._last_rules += [draw_natively] if is_never_seeded(definitions) else []
        self._started: set[Definition] = set()
        self._finished: set[Definition] = set()
        self._fused: set[ir.Scope] = set()

    def absorb_callees(self, function: Definition) -> bool:
        """Callees go first, so that what is copied is in its final form. False within a recursion."""
        if function not in self._started:
            self._started.add(function)
            group_eagerly(self._definitions, function)
            remove_needless_guard(self._definitions, function)
            remove_recursion(self._definitions, function)
            for scope, is_hot in _worthwhile(function, self._hot):
                self._absorb_into(function, scope, is_hot=is_hot)
            loop_over_delegates(self._definitions, function)
            self._finished.add(function)
        return function in self._finished

    def _absorb_into(self, function: Definition, scope: ir.Scope, *, is_hot: bool) -> None:
        definitions = self._definitions
        unroll_unpacking(scope)
        if any(node.name == "count" for node in function.nodes[ir.Global]):  # Before it is fused as it is.
            Rewriter(definitions, function, scope, [library_calls.specialise]).run(is_hot=is_hot)
        if inline_endless(definitions, function, scope, self.absorb_callees):
            remove_needless_guard(definitions, function)
        guard_each_next(definitions, function)
        self._fuse(function, scope)
        rewriter = Rewriter(definitions, function, scope, self._first_rules)
        rewriter.run(is_hot=is_hot)
        if rewriter.may_fuse:
            self._fuse(function, scope)
        if function.has(ir.Lambda) and (lambdas := HeldLambdas(scope)).held:
            Rewriter(definitions, function, scope, [lambdas.expand, *self._first_rules]).run(is_hot=is_hot)
            lambdas.drop_unused()
        if inline_pulled(definitions, function, scope, self.absorb_callees):
            self._fused.add(scope)

    def _fuse(self, function: Definition, scope: ir.Scope) -> None:
        if fuse_generators(self._definitions, function, scope, self.absorb_callees):
            self._fused.add(scope)

    def simplify(self, function: Definition, tables: Tables) -> None:
        for scope, _ in _worthwhile(function, self._hot):
            thread_conditions(scope)
            value_of = partial(tables.value_of, function=function)
            loop_over_values(scope, value_of)
            is_unrolled = unroll_short_loops(scope, value_of)
            loop_without_slicing(scope)
            fill_sets_directly(scope)
            count_natively(scope)
            if scope in self._fused:  # Each stage of a pipeline passed its item on by a copy.
                propagate_copies(scope)
            open_boxes(scope)
            split_tuples(scope)
            if is_unrolled:
                propagate_copies(scope)

    def lower(self, function: Definition, values: Values) -> None:
        function.code.is_hot = function in self._hot
        for scope, is_hot in _worthwhile(function, self._hot):
            strip_containers(self._definitions, function, scope)
            self._invariants.hoist(function, scope)
            hoist_rows(self._definitions, function, scope)
            reuse_values(self._definitions, function, scope, is_hot=is_hot)
            Rewriter(self._definitions, function, scope, self._last_rules).run(is_hot=is_hot)
            thread_conditions(scope)
            propagate_copies(scope)
            if values.spread(function, scope):
                propagate_copies(scope)
            split_objects(self._definitions, scope)
            if settle_type_tests(scope) | use_ranges(scope):
                propagate_copies(scope)
            pack_lists(scope)
            split_in_line(self._definitions, function, scope, is_hot=is_hot)
            recycle_objects(self._definitions, function, scope, is_hot=is_hot)
            drop_member_copies(self._definitions, function, scope)
            substitute_forward(scope)
            shorten_tests(scope.body, is_hot=is_hot)
            declare_before_loops(function, scope)


def _worthwhile(function: Definition, hot: set[Definition]) -> list[tuple[ir.Scope, bool]]:
    """Its scopes that may have something to gain, and whether each is hot as a whole."""
    inner = [node for node in function.nodes[ir.Lambda] if not node.inline]
    repeats = function.has(ir.For, ir.While) or any(map(keys.has_key, function.nodes[ir.Primitive]))
    own: list[tuple[ir.Scope, bool]] = (
        [(function.code, function in hot)] if repeats or function in hot else []
    )
    return own + [(scope, True) for scope in inner]
