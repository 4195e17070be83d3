"""Scripts, classes and their members."""

from collections.abc import Container
from dataclasses import dataclass, field

from pythonscript.compiler.ir.expressions import Global, ScriptPath
from pythonscript.compiler.ir.nodes import Expr, Local, NativeType, Node, Param, ScriptName, Stmt
from pythonscript.compiler.ir.statements import Return
from pythonscript.compiler.model.types import ANY, Ty

NEW_VALUE = Global("_new")


@dataclass(eq=False)
class SignalDef(Stmt):
    name: str
    parameters: list[Param]


@dataclass(eq=False)
class ConstDef(Stmt):
    name: str
    value: Expr
    annotation: NativeType | None = None


@dataclass(eq=False)
class Annotation(Stmt):
    """One of GDScript's, such as `@export` or `@rpc("any_peer")`."""

    name: str
    arguments: tuple[Expr, ...] = ()

    @property
    def children(self) -> list[Node]:  # type: ignore[override]
        return list(self.arguments)


@dataclass(eq=False)
class VarDef(Stmt):
    name: str
    annotation: NativeType | None = None
    value: Expr | None = None
    is_static: bool = False
    marked: Annotation | None = None
    group: str | None = None
    """For what the inspector shows, its group and subgroup as a path."""
    guard: Expr | None = None
    """It keeps its value when it is set to one for which this is false. `NEW_VALUE` stands for that one."""
    getter: Expr | None = None
    """For a property, the method that reads it."""
    setter: Expr | None = None
    """For a property, the method that writes it. For a field, a function that converts what is assigned."""


@dataclass(eq=False)
class Function(Stmt):
    name: str
    parameters: list[Param]
    result: NativeType
    body: list[Stmt]
    locals: list[Local] = field(default_factory=list)
    """Its own, other than parameters."""
    is_static: bool = False
    is_generated: bool = field(default=False, kw_only=True)
    """The source does not have it: Python makes it for a dataclass or a NamedTuple."""
    is_hot: bool = field(default=False, kw_only=True)
    """The optimiser expects it to run often."""
    docstring: str = ""
    marked: Annotation | None = None


@dataclass(eq=False)
class Class(Stmt):
    """An inner class, or with no name a script's own."""

    name: str = ""
    base: NativeType | ScriptPath | None = None
    signals: list[SignalDef] = field(default_factory=list)
    constants: list[ConstDef] = field(default_factory=list)
    variables: list[VarDef] = field(default_factory=list)
    definitions: list["Function | Class | VarDef"] = field(default_factory=list)
    """Those that stand apart, in order."""
    docstring: str = ""
    reserved: tuple[Container[str], ...] = ()
    """Names that its locals must not hide, besides those of the class around it."""
    ty: Ty = ANY
    """Of its objects."""


@dataclass(eq=False)
class Script:
    """One Python module."""

    name: ScriptName
    source: str
    """The Python file's path."""
    body: Class
    imports: list[ScriptName]
    """In the order that Python runs them."""
    uses: set[ScriptName]
    """Those that must be loaded with it."""
    parents: list[ScriptName]
    """Those that its class extends, nearest first."""
    has_effects: bool
    """Loading it may change something outside it."""
    has_code: bool
    """It defines a function or a class."""
    is_cyclic: bool
    """It is among the scripts that it loads."""
    is_tool: bool
    ignored_warnings: set[str]
    class_name: str = ""
    icon: str = ""

    @property
    def is_exposed(self) -> bool:
        return self.body.base is not None


def getter(
    name: str, result: NativeType, value: Expr, *parameters: Local, is_static: bool = False
) -> Function:
    """A function that only gives a value."""
    return Function(
        name, [Param(local) for local in parameters], result, [Return(value)], is_static=is_static
    )
