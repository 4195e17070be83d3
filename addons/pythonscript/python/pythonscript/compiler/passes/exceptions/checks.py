"""Takes expressions apart, so that a test can follow each operation that may raise."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from enum import IntEnum

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import ANY, BOOL, FLOAT
from pythonscript.compiler.passes import bounds
from pythonscript.compiler.passes.exceptions.call_graph import Routine, Site, is_key_function, is_square
from pythonscript.compiler.passes.exceptions.inference import Inference, Protection, has_outgrown_its_line

UNWINDING = ir.primitive("Py.UNWINDING.is_blocking_signals", [], BOOL)
_SCALARS = {"int": ir.NativeType("int"), "float": ir.NativeType("float"), "bool": ir.NativeType("bool")}
_CONTAINERS = ("list", "tuple", "dict", "set", "str", "bytes", "random")


class Stale(IntEnum):
    """Whether an error that unwound to the engine may still be pending."""

    NO = 0
    IF_THE_ENGINE_CALLED = 1
    MAYBE = 2


class Checks(ABC):
    def __init__(self, inference: Inference, routine: Routine) -> None:
        self.inference, self.routine = inference, routine
        self.statements: list[ir.Stmt] = []
        self.line = 0
        self.protection = Protection()
        self._is_cleared = False
        """Nothing that could fail has run since `clear_stale`."""
        self.stale = Stale.IF_THE_ENGINE_CALLED if inference.may_go_stale and routine.is_entry else Stale.NO

    @abstractmethod
    def unwind(self) -> None:
        """Jump to whatever sees the pending error next."""

    @abstractmethod
    def is_hot(self) -> bool:
        """Whether a test here is worth the longer code that spares it a call."""

    def add(self, statement: ir.Stmt) -> None:
        statement.line = self.line
        self.statements.append(statement)
        self._is_cleared &= (
            isinstance(statement, ir.Assign) and bool(statement.local) and statement.value.constant
        )

    def run_support(self, name: str, *arguments: Expr) -> None:
        self.add(ir.Eval(ir.void(ir.primitive(name, arguments))))

    @contextmanager
    def into(self, block: list[ir.Stmt]) -> Iterator[None]:
        """For statements that may or may not run."""
        outer, self.statements, before = self.statements, block, self.stale
        yield
        is_left = ir.leaves_block(block, (ir.Return,))
        self.statements, self.stale = outer, before if is_left else max(before, self.stale)
        self._is_cleared = False

    @contextmanager
    def if_(self, test: Expr) -> Iterator[None]:
        branch = ir.Branch(test, line=self.line)
        self.add(ir.If([branch]))
        with self.into(branch.body):
            yield

    def new_local(self, name: str, annotation: ir.NativeType = ir.VARIANT) -> ir.Local:
        local = ir.Local(name, annotation, is_temporary=True)
        self.routine.scope.locals.append(local)
        return local

    def temporary(self, value: Expr, annotation: ir.NativeType = ir.VARIANT) -> Expr:
        held = ir.ref(self.new_local("held", annotation), value.ty)
        self.add(ir.Assign(held, value))
        return held

    def spill(self, value: Expr) -> Expr:
        if value.stable or isinstance(value, ir.Lambda):
            return value
        return self.temporary(value, _annotation_of(value))

    def place(self) -> tuple[Expr, Expr]:
        return ir.literal(self.routine.script.source), ir.literal(self.line)

    def clear_stale(self) -> None:
        if self._is_cleared:
            return
        if self.is_hot():
            with self.if_(UNWINDING):
                self.run_support("PyErrors.report")
        else:
            self.run_support("PyErrors.report_stale")
        self.stale, self._is_cleared = Stale.NO, True

    def before_test(self) -> None:
        if self.stale:
            self.clear_stale()

    def test(self) -> None:
        if self.is_hot():
            is_raised = ir.joined("and", [UNWINDING, ir.primitive("PyErrors.reached", self.place(), BOOL)])
        else:
            is_raised = ir.primitive("PyErrors.raised_at", self.place(), BOOL)
        with self.if_(is_raised):
            self.unwind()

    def throw(self, kind: str, message: Expr) -> None:
        self.run_support("PyErrors.throw_new", ir.literal(kind), message, *self.place())
        self.unwind()

    def site(self, node: ir.Node) -> Site:
        return self.inference.graph.site(node, self.routine)

    def is_tested(self, node: ir.Node) -> bool:
        return self.inference.is_tested(self.site(node), self.routine, self.protection)

    def needs_statements(self, node: Expr) -> bool:
        if isinstance(node, ir.Lambda):
            return has_outgrown_its_line(node)
        return (
            isinstance(node, ir.Spawn)
            or self.is_tested(node)
            or any(map(self.needs_statements, node.operands()))
        )

    def may_call_back(self, node: ir.Node) -> bool:
        """Whether the engine may run compiled code during it, or in something that it calls."""
        match node:
            case ir.Await() | ir.Spawn() | ir.Assign(target=ir.Field(stored=False)):
                return True
            case ir.MethodCall() if node.receiver.ty.without_none.kind in _CONTAINERS:
                return False
            case ir.Expr(purity=ir.Purity.IMPURE):
                return not self.is_tested(node) or not self._is_own_call(node)
        return isinstance(node, ir.Yield)

    def _is_own_call(self, node: ir.Node) -> bool:
        """Whether it is sure to run compiled code, which leaves nothing stale for a caller that tests."""
        if isinstance(node, ir.MethodCall):
            return not node.receiver.ty.has("any")
        return not isinstance(node, ir.CallValue)

    def note(self, *nodes: ir.Node) -> None:
        """These are about to run as they stand."""
        for node in nodes if self.inference.may_go_stale else ():
            if self.may_call_back(node):
                self.stale = Stale.MAYBE
            elif isinstance(node, Expr):
                self.note(*node.operands())

    def value(self, node: Expr, *, is_used: bool = True) -> Expr:
        """Add the statements that it needs. What is left raises nothing, and must be evaluated next."""
        if not self.needs_statements(node):
            self.note(node)
            return node
        match node:
            case ir.Lambda():
                return self.temporary(replace(node, inline=False), ir.NativeType("Callable"))
            case ir.Logical():
                return self._logical(node)
            case ir.Choice():
                return self._choice(node)
            case ir.Index() if self.is_tested(node):
                return self.checked_item(node, is_store=False)
            case ir.Primitive(name="PyAny.item" | "PyAny.store") if self.is_tested(node):
                base, at, *stored = map(self.spill, self.values(list(node.arguments)))
                item = self.checked_item(ir.Index(base.typed(ANY), at), is_store=bool(stored))
                node = replace(node, arguments=(*item.operands(), *stored))
            case ir.Call() if is_square(node) and self.is_tested(node):
                return self._checked_square(node)
            case ir.Spawn():
                started = self.with_operands(node.operand)
                self.note(node)
                return started
        operation = node.operand if isinstance(node, ir.Await) else node
        is_tested = self.is_tested(operation)
        rebuilt = (
            self.with_operands(operation, is_tested=is_tested) if is_tested else self.with_operands(node)
        )
        if not is_tested:
            self.note(rebuilt)
            return rebuilt
        self.before_test()
        rebuilt = self._with_careful_keys(rebuilt)
        rebuilt = replace(node, operand=rebuilt) if isinstance(node, ir.Await) else rebuilt
        result = ir.NULL
        if node.void or not (is_used or isinstance(node, ir.Field)):
            self.add(ir.Eval(rebuilt))
        else:
            result = self.temporary(rebuilt, self._result_annotation(operation))
        self.test()
        return result

    def _checked_square(self, node: ir.Call) -> Expr:
        base = self.temporary(self.value(node.arguments[0]).typed(FLOAT), _SCALARS["float"])
        with self.if_(ir.binary(ir.native("absf", [base], FLOAT), ">", ir.literal(1e15))):
            self.value(ir.primitive("PyNumbers.fpower", [base, node.arguments[1]], FLOAT), is_used=False)
        return ir.with_operands(node, [base, node.arguments[1]])

    def _result_annotation(self, call: Expr) -> ir.NativeType:
        """A typed variable must not be given the null that stands for a failure."""
        if not isinstance(call, ir.Call | ir.MethodCall) or call.ty.kind not in _SCALARS:
            return ir.VARIANT
        results = {each.scope.result for callees in self.site(call).callees for each in callees.routines}
        return _SCALARS[call.ty.kind] if results == {_SCALARS[call.ty.kind]} else ir.VARIANT

    def _with_careful_keys(self, node: Expr) -> Expr:
        if not isinstance(node, ir.Primitive):
            return node
        arguments = (
            ir.primitive("PyErrors.until_raised", [each]) if is_key_function(node, each) else each
            for each in node.arguments
        )
        return replace(node, arguments=tuple(arguments))

    def values(self, nodes: list[Expr], *, is_tested: bool = False) -> list[Expr]:
        """Evaluated in order. `is_tested` says that a test follows whatever they are operands of."""
        last = max((at for at, node in enumerate(nodes) if self.needs_statements(node)), default=-1)
        if is_tested and self.inference.may_go_stale:  # What they leave pending is cleared before it runs.
            last = max([last, *(at + 1 for at, node in enumerate(nodes) if self._may_go_stale(node))])
        return [
            self.spill(self.value(node)) if at < last else self.value(node) for at, node in enumerate(nodes)
        ]

    def _may_go_stale(self, node: Expr) -> bool:
        return self.may_call_back(node) or any(map(self._may_go_stale, node.operands()))

    def with_operands(self, node: Expr, *, is_tested: bool = False) -> Expr:
        operands = list(node.operands())
        # GDScript evaluates a receiver last. Where the builder let it, only the order of errors could tell.
        turn = isinstance(node, ir.MethodCall | ir.CallValue) and self.needs_statements(operands[-1])
        turn = turn and not any(each.effects for each in operands[:-1])
        if turn:
            receiver, *arguments = self.values([operands[-1], *operands[:-1]], is_tested=is_tested)
            return ir.with_operands(node, [*arguments, receiver])
        return ir.with_operands(node, self.values(operands, is_tested=is_tested))

    def _logical(self, node: ir.Logical) -> Expr:
        first = next(
            (at for at, test in enumerate(node.tests) if at and self.needs_statements(test)), len(node.tests)
        )
        head = ir.joined(node.operator, [self.value(node.tests[0]), *node.tests[1:first]])
        self.note(*node.tests[1:first])
        if first == len(node.tests):
            return head
        result = self.temporary(_as_bool(head), _SCALARS["bool"])
        with self.if_(result if node.operator == "and" else ir.negated(result)):
            rest = self.value(ir.joined(node.operator, list(node.tests[first:])))
            self.add(ir.Assign(result, _as_bool(rest)))
        return result

    def _choice(self, node: ir.Choice) -> Expr:
        test = self.value(node.test)
        if not (self.needs_statements(node.then) or self.needs_statements(node.otherwise)):
            self.note(node.then, node.otherwise)
            return replace(node, test=test)
        is_alike = node.then.ty == node.otherwise.ty == node.ty
        result = ir.ref(self.new_local("held", _annotation_of(node) if is_alike else ir.VARIANT), node.ty)
        branches = [ir.Branch(test, line=self.line), ir.Branch(None, line=self.line)]
        self.add(ir.If(branches))
        for branch, value in zip(branches, (node.then, node.otherwise), strict=True):
            with self.into(branch.body):
                self.add(ir.Assign(result, self.value(value)))
        return result

    def checked_item(self, node: ir.Index, *, is_store: bool) -> Expr:
        base, at = self._item_operands(node)
        if failure := bounds.failure_of(node):
            with self.if_(bounds.is_missing(base, at, is_natural=node.index.natural or at.natural)):
                self.throw(failure, bounds.message(base, at, is_store=is_store))
        else:
            self.before_test()
            self.run_support("PyHandlers.check_item", base, at, *[ir.literal(True)] * is_store)
            self.test()
        return replace(node, base=base, index=at, may_fail=False)

    def _item_operands(self, node: ir.Index) -> tuple[Expr, Expr]:
        base, at = self.values([node.base, node.index])
        is_plain = isinstance(at, ir.LocalRef) or at.constant
        if not isinstance(base, ir.LocalRef) and not (
            isinstance(base, ir.Field) and base.late and not at.effects
        ):
            base = self.temporary(base)
        return base, at if is_plain else self.spill(replace(at, purity=min(at.purity, ir.Purity.READS)))


def _annotation_of(value: Expr) -> ir.NativeType:
    return _SCALARS[value.ty.kind] if value.ty.kind in _SCALARS and value.ty.is_exact else ir.VARIANT


def _as_bool(test: Expr) -> Expr:
    return test if test.ty == BOOL else ir.Truth(test, ty=BOOL)
