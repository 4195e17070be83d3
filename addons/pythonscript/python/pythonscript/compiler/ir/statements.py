"""Statements. A pass may change them, and the lists that hold them, in place."""

from dataclasses import dataclass, field

from pythonscript.compiler.ir.constructors import is_null
from pythonscript.compiler.ir.expressions import CALLS, LocalRef
from pythonscript.compiler.ir.nodes import Expr, Local, NativeType, Node, Purity, Stmt


@dataclass(eq=False)
class Assign(Stmt):
    target: Expr
    value: Expr
    augmented: bool = False
    """The value is an operator's with the target on its left, and is best written `x += y`."""
    declares: NativeType | None = None
    """Set by `passes.declarations`, where this introduces a local."""

    @property
    def children(self) -> list[Node]:  # type: ignore[override]
        return [self.target, self.value, self.declares] if self.declares else [self.target, self.value]

    @property
    def local(self) -> Local | None:
        """The local that this gives a new value."""
        return self.target.local if isinstance(self.target, LocalRef) and not self.augmented else None


@dataclass(eq=False)
class Eval(Stmt):
    value: Expr

    def __post_init__(self) -> None:
        """A call that is made for its effect has one, whatever it was built as."""
        if isinstance(self.value, CALLS) and self.value.purity is not Purity.IMPURE:
            self.value = self.value.with_fields({"purity": Purity.IMPURE})

    @property
    def children(self) -> list[Node]:  # type: ignore[override]
        return [self.value]


@dataclass(eq=False)
class Branch(Stmt):
    """One arm of an `If`. The `else` has no test."""

    test: Expr | None
    body: list[Stmt] = field(default_factory=list)

    @property
    def children(self) -> list[Node]:  # type: ignore[override]
        return [self.test, *self.body] if self.test else [*self.body]


@dataclass(eq=False)
class If(Stmt):
    branches: list[Branch]

    @property
    def children(self) -> list[Node]:  # type: ignore[override]
        return [*self.branches]


@dataclass(eq=False)
class While(Stmt):
    test: Expr
    body: list[Stmt] = field(default_factory=list)


@dataclass(eq=False)
class For(Stmt):
    """As in Python, the local outlives the loop, until `passes.declarations` has run."""

    local: Local
    items: Expr
    body: list[Stmt] = field(default_factory=list)
    declares: NativeType | None = None
    casts: bool = False
    """The items are taken to be an Array of what it declares."""


@dataclass(eq=False)
class Break(Stmt):
    pass


@dataclass(eq=False)
class Continue(Stmt):
    pass


@dataclass(eq=False)
class Return(Stmt):
    value: Expr | None = None

    @property
    def children(self) -> list[Node]:  # type: ignore[override]
        return [self.value] if self.value else []

    @property
    def gives_a_value(self) -> bool:
        return self.value is not None and not is_null(self.value)


@dataclass(eq=False)
class Raise(Stmt):
    """Removed by `passes.exceptions`, as `Try` is."""

    kind: str
    """A built-in class. If it is empty, `message` is the exception itself."""
    message: Expr
    """The class's one argument, or null for none."""
    ancestry: frozenset[str] = frozenset()
    """With no `kind`, the full names of the classes that the exception is known to belong to."""


@dataclass(eq=False)
class Handler(Stmt):
    """An `except` clause. One that catches everything has no test."""

    test: Expr | None
    classes: frozenset[str]
    """Their full names; none if they are known only at run time."""
    body: list[Stmt] = field(default_factory=list)


@dataclass(eq=False)
class Try(Stmt):
    error: Local
    """Holds the exception for the handlers and their tests."""
    body: list[Stmt] = field(default_factory=list)
    handlers: list[Handler] = field(default_factory=list)
    orelse: list[Stmt] = field(default_factory=list)
    final: list[Stmt] = field(default_factory=list)


@dataclass(eq=False)
class StartGenerator(Stmt):
    """Makes its function a generator. Removed by `passes.generators`, as `Yield` is."""

    has_handlers: bool
    """A `Try` holds one of its yields."""


@dataclass(eq=False)
class Yield(Stmt):
    value: Expr
    sent: Local | None = None
    """Gets what is sent in."""
    thrown: Local | None = None
    """Gets the exception that is thrown in, or null."""
    delegates: bool = False
    """It is `yield from` a PyGenerator, whose result and error the two locals get."""

    @property
    def listens(self) -> bool:
        """What is sent or thrown in makes a difference to it."""
        return bool(self.sent or self.thrown or self.delegates)


def leaves_block(block: list[Stmt], exits: tuple[type[Stmt], ...] = (Return, Raise)) -> bool:
    """Whether GDScript's analyser can see that control never runs off the end."""
    last = block[-1] if block else None
    if isinstance(last, If):
        return last.branches[-1].test is None and all(leaves_block(arm.body, exits) for arm in last.branches)
    return isinstance(last, exits)


def if_then(test: Expr, body: list[Stmt], line: int) -> Stmt:
    return If([Branch(test, body, line=line)], line=line)
