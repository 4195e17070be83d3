"""The state of building one function, and the ways to add to it."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import native_types
from pythonscript.compiler.build.sources import Source
from pythonscript.compiler.build.unit import Unit
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.slots import Slot
from pythonscript.compiler.model.types import ANY, NONE, Ty, convert
from pythonscript.compiler.refusals import Refusal, Unsupported, compiler_bug


@dataclass(eq=False)
class Variable:
    local: ir.Local
    ty: Ty
    owner: "Builder"
    boxed: bool
    """Held in a one-item Array, because a lambda captures values and Python's closures share variables."""
    assigned: bool = False
    assigned_in_loop: bool = False
    captured: bool = False
    natural: bool = False
    """Its one assignment gives it an int between 0 and 2**53."""
    holds_new: bool = False
    """Holds an object that this function has just made, so it needs no check before use."""

    @property
    def storage(self) -> Expr:
        return ir.index(ir.ref(self.local), 0, self.ty) if self.boxed else ir.ref(self.local, self.ty)


@dataclass(frozen=True)
class Yields:
    """What is known of the generator that is being built."""

    item: Ty
    has_handlers: bool


class Builder(ABC):
    """Builds the IR of one function, lambda or module body.

    Python's grammar is recursive, and these modules are not. They recurse only through the abstract methods,
    which `dispatcher` supplies.
    """

    def __init__(self, unit: Unit, cls: n.TypeInfo | None = None, parent: "Builder | None" = None) -> None:
        self.unit, self.program, self.names, self.facts = unit, unit.program, unit.names, unit.program.facts
        self.memo = unit.program.memo
        self.cls = cls
        self.parent = parent
        self.statements: list[ir.Stmt] = []
        self.line: int = parent.line if parent else 0
        self.function: str = parent.function if parent else ""
        """The Python name of the outermost function."""
        self.self_symbol: n.SymbolNode | None = parent.self_symbol if parent else None
        self.placeholders: dict[n.Expression, Expr] = parent.placeholders if parent else {}
        self.volatile: set[n.SymbolNode | None] = parent.volatile if parent else set()
        """Locals that `:=` may change in the middle of an expression."""
        self.fixed: dict[n.SymbolNode | None, Expr] = parent.fixed if parent else {}
        """Parameters whose value is known, such as `cls` in a class that has no subclass."""
        self.loose: set[n.Expression] = parent.loose if parent else set()
        """Expressions that mypy takes for ints, and that may be other numbers."""
        self.untyped: set[n.SymbolNode | None] = parent.untyped if parent else set()
        """Locals that may hold `NotImplemented`, whatever their type."""
        self.before_dot: set[n.Expression] = parent.before_dot if parent else set()
        """Expressions of which only an attribute is wanted."""
        self.starters: dict[n.Expression, Callable[[Expr], Expr]] = {}
        """By what is called: the `await` or `spawn` that each way of making the call needs around it."""
        self.to_declare: list[ir.Local] = []
        self.boxes: list[ir.Stmt] = []
        self.release: ir.Local | None = None
        """Empties the boxes of recursive inner functions."""
        self.symbols: set[n.SymbolNode | None] = set()
        self.definition: n.FuncDef | None = None
        self.body: n.Block | None = None
        self.reassigned: set[n.SymbolNode | None] = set()
        self.variables: dict[n.SymbolNode, Variable] = {}
        self.result: Ty = NONE
        self.result_slot: Slot | None = None
        self.result_annotation = ir.VOID
        self.yields: Yields | None = None
        self.break_flags: list[ir.Local | None] = []
        """One for each enclosing loop; a local if the loop has an `else`."""
        self.handled: list[ir.Local] = []
        """The exception of each enclosing `except`."""
        self.check_attribute: Callable[[Expr, str], Expr] = lambda owner, name: owner
        """Gives the owner. Inside a `try` that catches AttributeError, it first raises that if need be."""
        self.is_transient = False
        """A lambda that is not kept beyond the call it is passed to."""
        self.class_argument: Expr | None = None
        self.may_outlive_objects = False
        """The function waits or calls free(), so even an object that it made may be gone."""
        self.is_inner_function = False
        self.in_constant = False

    @abstractmethod
    def raw_expr(self, expression: n.Expression, *, keep_union: bool = False) -> Expr:
        """As `expr`, but the result may be a void call or a coroutine."""

    @abstractmethod
    def expr_as(self, expression: n.Expression, declared: Ty, slot: Slot | None = None) -> Expr:
        """Build an expression that is coerced into a slot, or into a container if there is none."""

    @abstractmethod
    def stmt(self, statement: n.Statement) -> None: ...

    @abstractmethod
    def call(self, site: n.CallExpr) -> Expr:
        """As `raw_expr`, for a call that mypy has not seen."""

    @abstractmethod
    def get_attribute(self, owner: Expr, name: str) -> Expr: ...

    @abstractmethod
    def iterate(
        self,
        iterable: n.Expression,
        target: n.Expression | None = None,
        *,
        ordered: bool = True,
        stop: Expr | None = None,
    ) -> Source:
        """Evaluate what is to be iterated over. `ordered` says that the order of the items matters."""

    def expr(self, expression: n.Expression) -> Expr:
        """Build an expression whose value is used. It may first add statements."""
        expr = self.raw_expr(expression)
        if expr.ty.kind == "coroutine" or expr.void:
            self.discard_result(expr)
            return ir.NULL
        return expr

    def started(self, site: n.CallExpr, made: Expr) -> Expr:
        """One of several ways to make a call. GDScript starts a coroutine only right inside its `await`."""
        return self.starters[site.callee](made) if site.callee in self.starters else made

    def thunks(self, *expressions: n.Expression) -> list[Callable[[], Expr]]:
        """For `ordered`."""
        return [partial(self.expr, expression) for expression in expressions]

    def discard(self, expr: Expr) -> None:
        """Evaluate it only for what it does."""
        expr = unconverted(expr)
        if expr.void or (expr.effects and isinstance(expr, (*ir.CALLS, ir.TupleLiteral, ir.Await))):
            self.evaluate(expr)
        elif not expr.stable:
            self.temporary(expr, "unused")

    def discard_result(self, expr: Expr) -> None:
        if expr.ty.kind == "coroutine":
            raise Unsupported(
                "a compiled coroutine starts when it is called, so it cannot be kept or dropped",
                "Write `await f()` or `spawn(f())`",
            )
        self.discard(expr)

    def block(self, body: n.Block) -> None:
        if body.is_unreachable and not all(
            syntax.is_filler(s) or isinstance(s, n.ImportBase) for s in body.body
        ):
            with self.refusing(body.body[0]):
                raise Unsupported("mypy skips this branch, so its types are unknown", "Remove the condition")
            return
        for statement in body.body:
            if ir.leaves_block(self.statements, (ir.Return, ir.Raise, ir.Break, ir.Continue)):
                break
            with self.refusing(statement):
                self.stmt(statement)

    def sibling(self, cls: n.TypeInfo | None = None, unit: Unit | None = None) -> Self:
        """A builder for another function of the module."""
        return type(self)(unit or self.unit, cls)

    def type_of(self, expression: n.Expression) -> Ty:
        if expression in self.placeholders:
            return self.placeholders[expression].ty
        found = self.program.types.get(expression)
        if found is None:
            return ANY
        # Many expressions share one type object, and the trees keep it alive.
        ty: Ty = self.memo.get(id(found)) or self.memo.setdefault(id(found), convert(found))
        return ty

    @property
    def is_annotated(self) -> bool:
        """Whether the module has no unannotated code, which could put anything in a container."""
        return self.unit.module.source.module not in self.program.unannotated_modules

    def is_shadowed(self, member: str) -> bool:
        """Whether the name alone, in an inner class, may reach something of the module's instead."""
        return self.cls is not self.unit.module.exposed and member in self.names.spellings(self.unit.module)

    def own(self, member: str) -> ir.Field:
        return ir.Field(ir.self_ref(), member, implicit=not self.is_shadowed(member))

    def base_initialiser(self) -> Expr:
        above = ir.self_ref(is_super=True)
        return above if self.function == "__init__" else ir.field(above, "_init")

    def placeholder(self, expr: Expr) -> n.Expression:
        """A node standing for code that is already built, to pass where a node is expected."""
        node = n.NameExpr("<given>")
        self.placeholders[node] = expr
        return node

    def add(self, statement: ir.Stmt) -> None:
        statement.line = self.line
        self.statements.append(statement)

    def evaluate(self, expr: Expr) -> None:
        if not isinstance(expr, ir.Nothing):
            self.add(ir.Eval(expr))

    def ignore(self, *warnings: str) -> None:
        self.unit.ignored_warnings.update(warnings)

    @contextmanager
    def into(self, statements: list[ir.Stmt]) -> Iterator[list[ir.Stmt]]:
        outer, self.statements = self.statements, statements
        try:
            yield statements
        finally:
            self.statements = outer

    @contextmanager
    def _nested(self, statement: ir.Stmt, body: list[ir.Stmt]) -> Iterator[None]:
        self.add(statement)
        with self.into(body):
            yield

    def if_(self, test: Expr) -> AbstractContextManager[object]:
        branch = ir.Branch(test, line=self.line)
        return self._nested(ir.If([branch]), branch.body)

    def else_(self) -> AbstractContextManager[object]:
        """Of the `if_` that has just ended."""
        statement, branch = self.statements[-1], ir.Branch(None, line=self.line)
        assert isinstance(statement, ir.If)
        statement.branches.append(branch)
        return self.into(branch.body)

    def otherwise(self, block: list[ir.Stmt]) -> None:
        """Give the last `if_` an `else`, as `elif` if it holds nothing but an `if`."""
        match self.statements[-1], block:
            case ir.If(branches=earlier), [ir.If(branches=later)]:
                earlier += later
            case _, [_, *_]:
                with self.else_():
                    self.statements += block

    def while_(self, test: Expr) -> AbstractContextManager[object]:
        loop = ir.While(test)
        return self._nested(loop, loop.body)

    def for_(self, local: ir.Local, items: Expr) -> AbstractContextManager[object]:
        loop = ir.For(local, items)
        return self._nested(loop, loop.body)

    @contextmanager
    def refusing(self, node: n.Context) -> Iterator[None]:
        """Record what is unsupported in this statement, so that one run finds everything."""
        outer, self.line = self.line, node.line if node.line > 0 else self.line
        try:
            yield
        except Unsupported as error:
            self._refuse(error.line or self.line, error.reason, error.instead)
        except RecursionError:
            self._refuse(self.line, "this is nested too deeply", "Split it into several statements")
        except Exception as error:
            self.unit.refusals.append(compiler_bug(self.unit.module.source.path, self.line, error))
        finally:
            self.line = outer

    def _refuse(self, line: int, reason: str, instead: str) -> None:
        self.unit.refusals.append(Refusal(self.unit.module.source.path, max(line, 1), reason, instead))

    def new_local(self, name: str, ty: Ty, *, temporary: bool = True, declare: bool = True) -> ir.Local:
        local = ir.Local(name, native_types.of_type(self.unit, ty), temporary)
        if declare:
            self.to_declare.append(local)
        return local

    def assign(self, target: ir.Local | Expr, value: Expr) -> None:
        self.add(ir.Assign(ir.ref(target) if isinstance(target, ir.Local) else target, value))

    def update(self, target: Expr, value: Expr) -> None:
        """As `assign`, but written `x += y` where the value is plainly `x + y`."""
        is_plain = isinstance(value, ir.Binary) and ir.same(value.left, target)
        self.add(ir.Assign(target, value, augmented=is_plain))

    def increment(self, counter: Expr) -> None:
        self.update(counter, ir.binary(counter, "+", ir.literal(1), counter.ty))

    def append(self, items: Expr, item: Expr) -> None:
        self.evaluate(ir.void(ir.method(items, "append", [item])))

    def return_empty(self) -> None:
        self.add(ir.Return(None if self.result_annotation == ir.VOID else ir.zero_of(self.result_annotation)))

    def break_if(self, test: Expr) -> None:
        with self.if_(test):
            self.add(ir.Break())

    def temporary(self, expr: Expr, name: str = "value") -> Expr:
        local = self.new_local(name, expr.ty)
        self.assign(local, expr)
        return ir.LocalRef(local, ty=expr.ty, purity=ir.Purity.STABLE, natural=expr.natural, alive=expr.alive)

    def accumulator(self, first: Expr, name: str) -> Expr:
        """A temporary that will be assigned again, so nothing known of its first value holds."""
        return replace(self.temporary(first, name), natural=False, alive=False)

    def spill(self, expr: Expr, name: str = "value") -> Expr:
        """The value as it is now, to use later or more than once."""
        return expr if expr.stable and _is_cheap(expr) else self.temporary(expr, name)

    def reusable(self, expr: Expr) -> Expr:
        """The value, to mention twice with nothing happening in between."""
        return expr if not expr.effects and _is_cheap(expr) else self.temporary(expr)

    def detached(self, build: Callable[[], Expr]) -> tuple[list[ir.Stmt], Expr]:
        """Build an expression, keeping back the statements that it needs."""
        outer, self.statements = self.statements, []
        try:
            return self.statements, build()
        finally:
            self.statements = outer

    def ordered(self, operands: Sequence[Callable[[], Expr]], *, any_order: bool = False) -> list[Expr]:
        """Build operands so that they take effect from left to right.

        With `any_order`, that holds however the caller arranges them. Otherwise it must keep their order.
        """
        return self.sequence([self.detached(operand) for operand in operands], any_order=any_order)

    def sequence(self, built: list[tuple[list[ir.Stmt], Expr]], *, any_order: bool = False) -> list[Expr]:
        early = [False] * len(built)
        preludes = effects = reads = fails = False
        for index, (statements, expr) in reversed(list(enumerate(built))):
            overtaken = preludes or (effects and (any_order or expr.late))
            early[index] = (overtaken and not expr.stable) or (any_order and expr.effects and reads)
            if any_order and _may_fail(expr):  # The first failure is the one raised.
                early[index], fails = early[index] or fails, True
            preludes |= bool(statements) or early[index]
            effects |= expr.effects
            reads |= not expr.stable
        exprs = []
        for (statements, expr), is_early in zip(built, early, strict=True):
            self.statements += statements
            exprs.append(self.temporary(expr) if is_early else expr)
        return exprs


def unconverted(expr: Expr) -> Expr:
    """A result as the engine gives it. GDScript starts a coroutine only if that is awaited or unused."""
    is_converted = isinstance(expr, ir.Primitive) and expr.name in ("PyEngine.received", "PyEngine.untyped")
    return expr.operands()[0] if is_converted else expr


def _may_fail(expr: Expr) -> bool:
    return any(isinstance(node, (ir.Index, *ir.CALLS)) and not node.constant for node in ir.walk(expr))


def _is_cheap(expr: Expr) -> bool:
    """Whether it is a name or a short literal, and so better repeated than put in a temporary."""
    match expr:
        case ir.Const(value=str(text)):
            return len(text) <= 20 and '"' not in text
        case ir.Const(value=float(number)):
            return abs(number) == math.pi or (len(repr(number)) <= 17 and "e" not in repr(number))
        case ir.Const() | ir.LocalRef() | ir.SelfRef():
            return True
        case ir.ScriptRef():
            return not expr.script.is_deferred
        case ir.Global():
            return expr.namespace is None or _is_cheap(expr.namespace)
        case ir.Field(owner=inner) | ir.Unary(operator="-", operand=inner):
            return _is_cheap(inner)
    return False
