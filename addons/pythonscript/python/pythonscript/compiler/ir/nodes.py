"""What every node of the IR is built from."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import IntEnum
from math import inf
from typing import ClassVar, Self

from pythonscript.compiler.immutable import immutable
from pythonscript.compiler.model.types import ANY, Ty

Constant = bool | int | float | str


class Node:
    children: Sequence["Node"] = ()
    """The nodes right below it. They leave out a local's annotation, which would be met at each mention."""


class Purity(IntEnum):
    """What a node itself does, apart from its operands."""

    IMPURE = 0
    """It may change something."""
    READS = 1
    """It changes nothing, but may give another value each time."""
    STABLE = 2
    """It gives the same value for as long as its operands do."""
    CONSTANT = 3
    """GDScript can also work it out as it parses."""


_OWN_QUALITIES = [(each is Purity.IMPURE, each >= Purity.STABLE, each is Purity.CONSTANT) for each in Purity]


@immutable
class Expr(Node):
    is_lambda: ClassVar[bool] = False

    _: KW_ONLY
    ty: Ty = ANY
    purity: Purity = Purity.READS
    void: bool = False
    """A call that has no value in GDScript."""

    value: Constant | None = None
    """Its value, where that is known."""
    natural: bool = False
    """An int known to lie between 0 and 2**53."""
    least: float = -inf
    """What a float is known never to be below."""
    alive: bool = False
    """It cannot be null, or an object that has been freed."""

    effects: bool = field(init=False)
    """Evaluating it may change something."""
    stable: bool = field(init=False)
    """It gives the same value whenever in the statement it is evaluated."""
    constant: bool = field(init=False)
    """GDScript accepts it in a `const`."""
    holds_lambda: bool = field(init=False)
    """It is a lambda, or there is one among its operands, however deep."""

    def __post_init__(self) -> None:
        effects, stable, constant = _OWN_QUALITIES[self.purity]
        folds, holds_lambda = constant, self.is_lambda
        operands = self.operands()
        for operand in operands:
            effects |= operand.effects
            holds_lambda |= operand.holds_lambda
            constant &= operand.constant
            # An operator looks into its operands, and the same list may hold other items later.
            stable &= operand.stable and (not folds or operand.ty.kind in ("int", "float", "bool", "str"))
        self.effects, self.stable, self.constant = effects, stable or constant, constant  # type: ignore[misc]
        self.holds_lambda = holds_lambda  # type: ignore[misc]
        if not self.is_lambda:
            self.children = self.named() + operands

    def named(self) -> tuple[Node, ...]:
        """Its children that are not evaluated."""
        return ()

    def operands(self) -> tuple["Expr", ...]:
        """What is evaluated when this is."""
        return ()

    @property
    def late(self) -> bool:
        """Whether GDScript reads it only when the operation runs, after the other operands."""
        return False

    @property
    def plain(self) -> "Expr":
        """The same, for where nothing can tell a tuple from a list."""
        return self

    def typed(self, ty: Ty) -> Self:
        if ty is self.ty or ty == self.ty:
            return self
        return self.with_fields({"ty": ty})

    def with_fields(self, changed: Mapping[str, object]) -> Self:
        """As `dataclasses.replace`, which takes three times as long."""
        made = object.__new__(type(self))
        made.__dict__ = {**vars(self), **changed}
        made.__post_init__()
        return made


@dataclass(eq=False, kw_only=True)
class Stmt(Node):
    line: int = 0
    """In the Python file; 0 for what has no source."""

    @property
    def children(self) -> list[Node]:  # type: ignore[override]
        found: list[Node] = []
        for part in vars(self).values():
            if isinstance(part, Node):
                found.append(part)
            elif type(part) is list:
                found += part
        return found


@dataclass(frozen=True)
class ScriptName(Node):
    """How one compiled script reaches another, or itself."""

    path: str
    alias: str
    """The constant that it is preloaded as."""
    is_deferred: bool = False
    """It is not preloaded, but loaded on first use."""


@dataclass(frozen=True)
class NativeType(Node):
    """A type as GDScript declares it. With a script, an inner class of it, or with no name its own class."""

    name: str
    script: ScriptName | None = None
    item: "NativeType | None" = None

    @property
    def children(self) -> list[Node]:  # type: ignore[override]
        return [part for part in (self.script, self.item) if part]


VARIANT, VOID, STRING = NativeType("Variant"), NativeType("void"), NativeType("String")


@dataclass(eq=False)
class Local(Node):
    """A variable of a function. `passes.declarations` gives it a block, and `emit` its final name."""

    name: str
    annotation: NativeType = VARIANT
    is_temporary: bool = False
    is_opaque: bool = False
    """It stands for a parameter or a result, so GDScript must not infer its type from its first value."""


@dataclass(eq=False)
class Param(Node):
    local: Local
    default: Expr | None = None
    is_rest: bool = False
    """It takes all the remaining arguments, as an Array."""

    @property
    def children(self) -> list[Node]:  # type: ignore[override]
        return [self.local, self.default] if self.default else [self.local]
