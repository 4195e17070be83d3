"""Applies rules to a function's expressions. A rule may add statements, and order is kept around them."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import takewhile

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import BOOL, Ty
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions

Rule = Callable[["Rewriter", Expr], Expr | None]
"""Gives what takes the place of a node whose operands have been rewritten, or None to leave it."""

_LEAVES = (ir.Const, ir.LocalRef, ir.SelfRef, ir.Global)
_SCALARS = {"int": "int", "float": "float", "bool": "bool", "str": "String"}


def annotation_of(ty: Ty) -> ir.NativeType:
    return ir.NativeType(_SCALARS[ty.kind]) if ty.kind in _SCALARS and ty.is_exact else ir.VARIANT


def beyond_reach(nodes: list[ir.Node]) -> list[ir.Node]:
    """Of a scope's nodes, those that no rule may be shown: in a target, a handler's test or a lambda."""
    closed: list[ir.Node] = [node.target for node in nodes if isinstance(node, ir.Assign) and not node.local]
    closed += [node.test for node in nodes if isinstance(node, ir.Handler) and node.test]
    return ir.walk(*closed, *(node for node in nodes if isinstance(node, ir.Lambda)))


class Rewriter:
    def __init__(
        self, definitions: Definitions, function: Definition, scope: ir.Scope, rules: Sequence[Rule]
    ) -> None:
        self.definitions, self.function, self.scope, self._rules = definitions, function, scope, rules
        self.statements: list[ir.Stmt] = []
        self.line = 0
        self.is_hot = False
        self.loops = 0
        """How many are around the code at hand."""
        self.is_handled = False
        """The code at hand is in a `try` that has handlers."""
        self.may_fuse = False
        """A rule has brought an iterator and a loop together."""
        self.only_read: Expr | None = None
        """The container that the expression at hand only loops over, searches or indexes."""
        self.is_discarded = False
        """Nothing uses the value of the node at hand."""
        self._unused: Expr | None = None
        self.known: dict[Hashable, Expr] = {}
        """For rules to keep temporaries in. An entry goes when the code at hand may run without its maker."""
        self.assignments: Counter[ir.Local | None] = Counter()
        """So far."""

    def run(self, *, is_hot: bool) -> None:
        self.is_hot = is_hot
        self.scope.body[:] = self.block(self.scope.body)

    def add(self, statement: ir.Stmt) -> None:
        statement.line = statement.line or self.line
        self.statements.append(statement)

    @contextmanager
    def into(self, block: list[ir.Stmt]) -> Iterator[list[ir.Stmt]]:
        outer, self.statements = self.statements, block
        yield block
        self.statements = outer

    def if_(self, test: Expr, body: list[ir.Stmt], otherwise: list[ir.Stmt] | None = None) -> None:
        for statement in (*body, *(otherwise or ())):
            statement.line = statement.line or self.line
        last = [ir.Branch(None, otherwise, line=self.line)] if otherwise else []
        self.add(ir.If([ir.Branch(test, body, line=self.line), *last]))

    def new_local(self, name: str, ty: Ty, annotation: ir.NativeType | None = None) -> ir.LocalRef:
        self.scope.locals.append(ir.Local(name, annotation or annotation_of(ty), is_temporary=True))
        return ir.ref(self.scope.locals[-1], ty)

    def temporary(self, value: Expr, annotation: ir.NativeType | None = None) -> ir.LocalRef:
        held = self.new_local("held", value.ty, annotation)
        self.add(ir.Assign(held, value))
        return held

    def reusable(self, value: Expr) -> Expr:
        """The value as it is now, to mention any number of times."""
        is_name = isinstance(value, ir.LocalRef | ir.SelfRef) and value.stable
        return value if is_name or value.constant else self.temporary(value)

    def ignore(self, *warnings: str) -> None:
        self.function.script.ignored_warnings.update(warnings)

    def block(self, statements: list[ir.Stmt], *, is_loop: bool = False) -> list[ir.Stmt]:
        line, was_hot, known = self.line, self.is_hot, self.known
        self.loops += is_loop
        # A temporary would keep its object alive through a wait, and for ever if the node were freed.
        self.is_hot = (self.is_hot or is_loop) and not self.function.waits_in(statements)
        self.known = {} if is_loop else dict(known)
        with self.into([]) as built:
            for statement in statements:
                self.line = statement.line or line
                self._statement(statement)
        self.line, self.is_hot, self.known = line, was_hot, known
        self.loops -= is_loop
        return built

    def _statement(self, statement: ir.Stmt) -> None:
        match statement:
            case ir.Assign():
                self._assignment(statement)
                self.assignments[ir.local_of(statement.target)] += 1
            case ir.Eval():
                return self._evaluation(statement)
            case ir.Return(value=Expr() as value) | ir.Yield(value=value):
                statement.value = self.value(value)
            case ir.Raise():
                statement.message = self.value(statement.message)
            case ir.If():
                return self._branches(statement.branches)
            case ir.While():
                self._while(statement)
            case ir.For():
                self.only_read = statement.items
                statement.items = self.value(statement.items)
                self.assignments[statement.local] += 1
                statement.body = self.block(statement.body, is_loop=True)
            case ir.Try():
                was_handled, self.is_handled = self.is_handled, self.is_handled or bool(statement.handlers)
                statement.body[:] = self.block(statement.body)
                self.is_handled = was_handled
                for inner in (*(h.body for h in statement.handlers), statement.orelse):
                    inner[:] = self.block(inner)
                statement.final[:] = self.block(statement.final)
        self.add(statement)

    def _assignment(self, statement: ir.Assign) -> None:
        target = statement.target
        if (
            isinstance(target, ir.Index)
            and target.base.ty.kind in ("list", "dict", "set")
            and not statement.augmented
        ):
            statement.value, base, index = self._in_order([statement.value, target.base, target.index])
            statement.target = replace(target, base=base, index=index)
            return
        statement.value = value = self.value(statement.value)
        statement.augmented = (
            statement.augmented and isinstance(value, ir.Binary) and ir.same(value.left, target)
        )

    def _evaluation(self, statement: ir.Eval) -> None:
        self._unused = statement.value
        value = self.value(statement.value)
        if value is statement.value:
            self.add(statement)
        else:
            self.statements += self._discarded(value)

    def _discarded(self, value: Expr) -> list[ir.Stmt]:
        with self.into([]) as statements:
            if isinstance(value, ir.Choice):
                self.if_(value.test, self._discarded(value.then), self._discarded(value.otherwise))
            elif isinstance(value, (*ir.CALLS, ir.Await, ir.Spawn)) and not value.constant:
                self.add(ir.Eval(value))
            elif not value.stable and not isinstance(value, ir.Nothing):
                self.temporary(value)
        return statements

    def _branches(self, branches: list[ir.Branch]) -> None:
        first, *rest = branches
        self.line = first.line or self.line
        test, body = first.test, first.body
        if test is None:
            self.statements += self.block(body)
            return
        if self.is_hot and not rest and isinstance(test, ir.Logical) and test.operator == "and":
            # A later test may need statements, which then need no flag.
            inner = ir.Branch(ir.joined("and", list(test.tests[1:])), body, line=self.line)
            test, body = test.tests[0], [ir.If([inner], line=self.line)]
        first.test = self.value(test)
        first.body = self.block(body)
        otherwise = self.block([ir.If(rest, line=self.line)]) if rest else []
        match otherwise:
            case [ir.If(branches=rest)]:
                pass
            case [_, *_]:
                rest = [ir.Branch(None, otherwise, line=rest[0].line)]
            case _:
                rest = []
        self.add(ir.If([first, *rest]))

    def _while(self, loop: ir.While) -> None:
        was_hot, self.is_hot, self.known = self.is_hot, True, {}
        self.loops += 1
        is_joined = isinstance(loop.test, ir.Logical) and loop.test.operator == "and"
        built = [self._detached(test) for test in (loop.test.operands() if is_joined else [loop.test])]
        plain = list(takewhile(lambda each: not each[0], built))
        loop.test = ir.joined("and", [test for _, test in plain])
        with self.into([]) as before:
            for statements, test in built[len(plain) :]:
                self.statements += statements
                self.if_(ir.negated(test), [ir.Break()])
        loop.body = before + self.block(loop.body)
        self.is_hot, self.known = was_hot, {}
        self.loops -= 1

    def _detached(self, node: Expr) -> tuple[list[ir.Stmt], Expr]:
        outer, self.statements = self.statements, []
        built = self.statements, self.value(node)
        self.statements = outer
        return built

    def _conditional(self, node: Expr) -> tuple[list[ir.Stmt], Expr]:
        known, self.known = self.known, dict(self.known)
        built = self._detached(node)
        self.known = known
        return built

    def value(self, node: Expr) -> Expr:
        """Add the statements that it needs. What is left must be evaluated next."""
        operands = node.operands()
        if not operands and not isinstance(node, ir.CALLS):
            return node
        if isinstance(node, ir.Logical):
            return self._logical(node.operator, list(operands))
        if isinstance(node, ir.Choice):
            return self._choice(node)
        if isinstance(node, ir.Await | ir.Spawn):
            operand = self._with_operands(node.operand)
            return node if operand is node.operand else replace(node, operand=operand)
        is_only_read, is_discarded = node is self.only_read, node is self._unused
        self._unused = None
        node = self._with_operands(node)
        self.only_read, self.is_discarded = node if is_only_read else None, is_discarded
        return self.apply(node)

    def apply(self, node: Expr) -> Expr:
        """For a node whose operands need no rewriting."""
        for rule in self._rules:
            if (result := rule(self, node)) is not None:
                return result
        return node

    def _with_operands(self, node: Expr) -> Expr:
        operands = list(node.operands())
        if isinstance(node, ir.Binary) and node.operator in ("in", "not in"):
            self.only_read = node.right if not node.left.operands() else None
        elif isinstance(node, ir.Index) and node.base.ty.kind == "tuple" and node.base.operands():
            # The parser would look a constant index up, and object if it were missing.
            varies = any(isinstance(each, ir.LocalRef | ir.SelfRef) for each in ir.walk(node.index))
            self.only_read = node.base if varies else None
        if isinstance(node, ir.MethodCall | ir.CallValue) and not any(each.effects for each in operands[:-1]):
            # GDScript evaluates a receiver last. Here only the order of errors could tell.
            receiver, *arguments = self._in_order([operands[-1], *operands[:-1]])
            changed = [*arguments, receiver]
        else:
            changed = self._in_order(operands)
        return node if changed == operands else ir.with_operands(node, changed)

    def _in_order(self, nodes: list[Expr]) -> list[Expr]:
        built = [([], node) if isinstance(node, _LEAVES) else self._detached(node) for node in nodes]
        if built == [([], node) for node in nodes]:
            return nodes
        values = []
        for at, (statements, value) in enumerate(built):
            self.statements += statements
            later = built[at + 1 :]
            is_overtaken = any(before or (value.late and each.effects) for before, each in later)
            is_fixed = value.stable or isinstance(value, ir.Lambda)
            values.append(self.temporary(value) if is_overtaken and not is_fixed else value)
        return values

    def _logical(self, operator: str, tests: list[Expr]) -> Expr:
        head = [self.value(tests[0])]
        for at, test in enumerate(tests[1:], 2):
            statements, value = self._conditional(test)
            if statements:
                result = self.temporary(_as_bool(ir.joined(operator, head)))
                with self.into(statements):
                    self.add(ir.Assign(result, _as_bool(value)))
                self.if_(result if operator == "and" else ir.negated(result), statements)
                return self._logical(operator, [result, *tests[at:]])
            head.append(value)
        return ir.joined(operator, head)

    def _choice(self, node: ir.Choice) -> Expr:
        test = self.value(node.test)
        arms = [self._conditional(node.then), self._conditional(node.otherwise)]
        if not any(statements for statements, _ in arms):
            changed = [test, *(value for _, value in arms)]
            return node if changed == list(node.operands()) else ir.with_operands(node, changed)
        is_alike = node.then.ty == node.otherwise.ty == node.ty  # mypy may have taken an arm for dead.
        result = self.new_local("held", node.ty, None if is_alike else ir.VARIANT)
        self.if_(test, *([*statements, ir.Assign(result, value)] for statements, value in arms))
        return result


def _as_bool(test: Expr) -> Expr:
    return test if test.ty == BOOL else ir.Truth(test, ty=BOOL)
