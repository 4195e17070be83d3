"""Expressions. They are immutable, and each means what its GDScript means."""

from pythonscript.compiler.immutable import immutable
from pythonscript.compiler.ir.nodes import Expr, Local, NativeType, Node, Param, ScriptName, Stmt


@immutable
class Const(Expr):
    """The literal for `value`, or null."""


@immutable
class Nothing(Expr):
    """What is left of a call with no value, once it has become statements. It never enters the tree."""


@immutable
class StringName(Expr):
    name: str


@immutable
class ScriptPath(Expr):
    """The `res://` path of a script, which the linker may rename."""

    path: str


@immutable
class LocalRef(Expr):
    local: Local

    def named(self) -> tuple[Node, ...]:
        return (self.local,)


@immutable
class SelfRef(Expr):
    is_super: bool = False


@immutable
class ScriptRef(Expr):
    script: ScriptName

    def named(self) -> tuple[Node, ...]:
        return (self.script,)


@immutable
class Global(Expr):
    """A constant, static member, class or function: of a script, of a class, or in scope as it stands."""

    name: str
    namespace: Expr | None = None

    def named(self) -> tuple[Node, ...]:
        return (self.namespace,) if self.namespace else ()


@immutable
class Field(Expr):
    """A member of an object."""

    owner: Expr
    name: str
    implicit: bool = False
    """The owner is `self`, and is not written."""
    stored: bool = False
    """A variable of a script, and not a property."""

    def operands(self) -> tuple[Expr, ...]:
        return (self.owner,)

    @property
    def late(self) -> bool:
        return self.implicit and self.stored


@immutable
class Index(Expr):
    base: Expr
    index: Expr
    may_fail: bool = False
    """The program gave the index, so the item may be missing."""

    def operands(self) -> tuple[Expr, ...]:
        return self.base, self.index


@immutable
class Unary(Expr):
    operator: str
    operand: Expr

    def operands(self) -> tuple[Expr, ...]:
        return (self.operand,)


@immutable
class Truth(Expr):
    """As a bool, what `if` takes the operand for."""

    operand: Expr

    def operands(self) -> tuple[Expr, ...]:
        return (self.operand,)


@immutable
class Binary(Expr):
    left: Expr
    operator: str
    right: Expr

    def operands(self) -> tuple[Expr, ...]:
        return self.left, self.right


@immutable
class Logical(Expr):
    """`and` or `or`. It gives a bool, and evaluates no more tests than it must."""

    operator: str
    tests: tuple[Expr, ...]

    def operands(self) -> tuple[Expr, ...]:
        return self.tests


@immutable
class Choice(Expr):
    test: Expr
    then: Expr
    otherwise: Expr

    def operands(self) -> tuple[Expr, ...]:
        return self.test, self.then, self.otherwise


@immutable
class Await(Expr):
    operand: Expr

    def operands(self) -> tuple[Expr, ...]:
        return (self.operand,)


@immutable
class Spawn(Expr):
    """The call of a coroutine that nothing waits for. Removed by `passes.exceptions`."""

    operand: Expr

    def operands(self) -> tuple[Expr, ...]:
        return (self.operand,)


@immutable
class ListLiteral(Expr):
    items: tuple[Expr, ...]

    def operands(self) -> tuple[Expr, ...]:
        return self.items


@immutable
class TupleLiteral(Expr):
    """A read-only Array."""

    items: tuple[Expr, ...]

    def operands(self) -> tuple[Expr, ...]:
        return self.items

    @property
    def plain(self) -> Expr:
        return ListLiteral(self.items, ty=self.ty)


@immutable
class DictLiteral(Expr):
    items: tuple[Expr, ...]
    """Each key, followed by its value."""

    def operands(self) -> tuple[Expr, ...]:
        return self.items


@immutable
class Call(Expr):
    """Of a static function, one of the engine's, a value type's constructor, or `super`."""

    callee: Expr
    arguments: tuple[Expr, ...]

    def named(self) -> tuple[Node, ...]:
        return (self.callee,)

    def operands(self) -> tuple[Expr, ...]:
        return self.arguments


@immutable
class MethodCall(Expr):
    """GDScript evaluates the receiver after the arguments, as it does for `CallValue` and `New`."""

    receiver: Expr
    name: str
    arguments: tuple[Expr, ...]
    implicit: bool = False
    """The receiver is `self`, and is not written."""

    def operands(self) -> tuple[Expr, ...]:
        return *self.arguments, self.receiver


@immutable
class CallValue(Expr):
    """Of a Callable."""

    function: Expr
    arguments: tuple[Expr, ...]

    def operands(self) -> tuple[Expr, ...]:
        return *self.arguments, self.function


@immutable
class New(Expr):
    cls: Expr
    arguments: tuple[Expr, ...]

    def operands(self) -> tuple[Expr, ...]:
        return *self.arguments, self.cls


@immutable
class Primitive(Expr):
    """A call of the support library. `name` is as its other files write it: `PyText.split`."""

    name: str
    arguments: tuple[Expr, ...]

    def operands(self) -> tuple[Expr, ...]:
        return self.arguments

    @property
    def plain(self) -> Expr:
        return self.arguments[0].typed(self.ty) if self.name == "Py.tuple" else self


@immutable
class PrimitiveRef(Expr):
    """A function of the support library, as a Callable."""

    name: str


@immutable
class Lambda(Expr):
    is_lambda = True

    parameters: list[Param]
    body: list[Stmt]
    locals: list[Local]
    """Its own, other than parameters."""
    result: NativeType | None = None
    inline: bool = False
    """It fits on one line. Any other lambda can only be the value of an `Assign`."""

    @property
    def children(self) -> list[Node]:  # type: ignore[override]
        return [*self.parameters, *self.body, *self.locals, *filter(None, [self.result])]


CALLS = (Call, MethodCall, CallValue, New, Primitive)
