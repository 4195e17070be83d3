"""The state of lowering: one `Unit` for a module, one `Context` for each function in it."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from mypy import nodes as n

from pythonscript.compiler.emit.code import Code, quoted
from pythonscript.compiler.emit.lines import Line, Local
from pythonscript.compiler.model.names import Names
from pythonscript.compiler.model.program import Module, Program
from pythonscript.compiler.model.slots import Slot
from pythonscript.compiler.model.types import ANY, NONE, Ty, convert
from pythonscript.compiler.refusals import Refusal, Unsupported

from . import annotations

_ASSIGNMENT = re.compile("\x01(\\d+)\x02 = ")
_CHEAP = re.compile(r'-?[\w.\x01\x02]+|"[^"]{0,20}"')


@dataclass(eq=False)
class Unit:
    program: Program
    names: Names
    module: Module
    constants: dict[n.Expression, Code | None]
    """Shared by all units: which initial values are GDScript constants."""
    functions: dict[Hashable, tuple[list[Line], "Unit"]] = field(default_factory=dict)
    """Shared too: each lowered function, with a unit that holds what it used, ignored and refused."""
    used: set[Module] = field(default_factory=set)
    ignored_warnings: set[str] = field(default_factory=set)
    refusals: list[Refusal] = field(default_factory=list)

    def alias(self, module: Module) -> str:
        if self.module.defers(module):
            return f"Py.module({quoted(f'res://{module.script}')})"
        self.used.add(module)
        return self.names.aliases[module]


@dataclass(eq=False)
class Variable:
    local: Local
    ty: Ty
    owner: "Context"
    boxed: bool
    """Held in a one-item Array, because a lambda captures values and Python's closures share variables."""
    assigned: bool = False
    assigned_in_loop: bool = False
    captured: bool = False
    natural: bool = False
    """Its one assignment gives it an int between 0 and 2**53."""
    holds_new: bool = False
    """Holds an object that this function has just made, so it needs no check before use."""


class Context:
    def __init__(self, unit: Unit, cls: n.TypeInfo | None = None, parent: "Context | None" = None) -> None:
        self.unit, self.program, self.names, self.facts = unit, unit.program, unit.names, unit.program.facts
        self.memo = unit.program.memo
        self.cls = cls
        self.parent = parent
        self.lines: list[Line] = []
        self.line: int = parent.line if parent else 0
        self.function: str = parent.function if parent else ""
        """The Python name of the outermost function."""
        self.self_symbol: n.SymbolNode | None = parent.self_symbol if parent else None
        self.all_locals: list[Local] = parent.all_locals if parent else []
        self.givens: dict[n.Expression, Code] = parent.givens if parent else {}
        self.volatile: set[n.SymbolNode | None] = parent.volatile if parent else set()
        """Locals that `:=` may change in the middle of an expression."""
        self.fixed: dict[n.SymbolNode | None, Code] = parent.fixed if parent else {}
        """Parameters whose value is known, such as `cls` in a class that has no subclass."""
        self.to_declare: list[Local] = []
        self.boxes: list[Line] = []
        self.symbols: set[n.SymbolNode | None] = set()
        self.body: n.Block | None = None
        self.reassigned: set[n.SymbolNode | None] = set()
        self.variables: dict[n.SymbolNode, Variable] = {}
        self.result: Ty = NONE
        self.result_slot: Slot | None = None
        self.result_annotation = "void"
        self.break_flags: list[Local | None] = []
        """One for each enclosing loop; a local if the loop has an `else`."""
        self.is_transient = False
        """A lambda that is not kept beyond the call it is passed to."""
        self.class_argument: Code | None = None
        self.may_outlive_objects = False
        """The function waits or calls free(), so even an object that it made may be gone."""
        self.is_inner_function = False
        self.in_constant = False

    def type_of(self, expression: n.Expression) -> Ty:
        if expression in self.givens:
            return self.givens[expression].ty
        found = self.program.types.get(expression)
        if found is None:
            return ANY
        # Many expressions share one type object, and the trees keep it alive.
        if id(found) not in self.memo:
            self.memo[id(found)] = convert(found)
        ty: Ty = self.memo[id(found)]
        return ty

    def given(self, code: Code) -> n.Expression:
        """A node standing for code that is already lowered, to pass where a node is expected."""
        node = n.NameExpr("<given>")
        self.givens[node] = code
        return node

    def emit(self, text: str) -> None:
        if assignment := _ASSIGNMENT.match(text):
            return self.assign(self.all_locals[int(assignment[1])], text[assignment.end() :])
        self.lines.append(Line(text, self.line))

    def ignore(self, *warnings: str) -> None:
        self.unit.ignored_warnings.update(warnings)

    @contextmanager
    def into(self, lines: list[Line]) -> Iterator[list[Line]]:
        outer, self.lines = self.lines, lines
        try:
            yield lines
        finally:
            self.lines = outer

    @contextmanager
    def block(self, header: str, iterates: Local | None = None) -> Iterator[None]:
        body: list[Line] = []
        self.lines.append(Line(header, self.line, body, iterates=iterates))
        with self.into(body):
            yield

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
        except Exception as error:  # A tree with type errors can lack anything, and users get no traceback.
            self._refuse(self.line, f"the compiler cannot translate this ({error!r})", "Write it more simply")
        finally:
            self.line = outer

    def _refuse(self, line: int, reason: str, instead: str) -> None:
        self.unit.refusals.append(Refusal(self.unit.module.source.path, max(line, 1), reason, instead))

    def new_local(self, name: str, ty: Ty, *, temporary: bool = True, declare: bool = True) -> Local:
        local = Local(len(self.all_locals), name, annotations.of_local(self.unit, ty), temporary)
        self.all_locals.append(local)
        if declare:
            self.to_declare.append(local)
        return local

    def assign(self, local: Local, text: str) -> None:
        self.lines.append(Line(text, self.line, assigns=local))

    def temporary(self, code: Code, name: str = "value") -> Code:
        local = self.new_local(name, code.ty)
        self.assign(local, code.text)
        return Code(local.mark, code.ty, stable=True, natural=code.natural, alive=code.alive)

    def accumulator(self, first: Code, name: str) -> Code:
        """A temporary that will be assigned again, so nothing known of its first value holds."""
        return Code(self.temporary(first, name).text, first.ty, stable=True)

    def hold(self, code: Code, name: str = "value") -> Code:
        """The value as it is now, to use later or more than once."""
        return code if code.stable and _CHEAP.fullmatch(code.text) else self.temporary(code, name)

    def reusable(self, code: Code) -> Code:
        """The value, to mention twice with nothing happening in between."""
        return code if not code.effects and _CHEAP.fullmatch(code.text) else self.temporary(code)

    def aside(self, lower: Callable[[], Code]) -> tuple[list[Line], Code]:
        """Lower an expression, keeping back the statements that it needs."""
        outer, self.lines = self.lines, []
        try:
            return self.lines, lower()
        finally:
            self.lines = outer

    def ordered(self, operands: Sequence[Callable[[], Code]], *, any_order: bool = False) -> list[Code]:
        """Lower operands so that they take effect from left to right.

        With `any_order`, that holds however the caller arranges them. Otherwise it must keep their order.
        """
        return self.sequence([self.aside(operand) for operand in operands], any_order=any_order)

    def sequence(self, lowered: list[tuple[list[Line], Code]], *, any_order: bool = False) -> list[Code]:
        early = [False] * len(lowered)
        statements = effects = reads = False
        for index, (lines, code) in reversed(list(enumerate(lowered))):
            overtaken = statements or (effects and (any_order or code.late))
            early[index] = (overtaken and not code.stable) or (any_order and code.effects and reads)
            statements |= bool(lines) or early[index]
            effects |= code.effects
            reads |= not code.stable
        codes = []
        for (lines, code), is_early in zip(lowered, early, strict=True):
            self.lines += lines
            codes.append(self.temporary(code) if is_early else code)
        return codes


def with_effects(code: Code) -> Code:
    return replace(code, effects=True, stable=False, constant=False)
