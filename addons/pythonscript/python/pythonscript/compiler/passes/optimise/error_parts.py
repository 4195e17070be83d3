"""An exception without its object: the parts that a handler reads, and their values at a `raise`."""

from mypy.nodes import TypeInfo

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.stdlib import is_library_class
from pythonscript.compiler.model.types import STR, Ty
from pythonscript.compiler.passes.optimise.rewriter import Rewriter
from pythonscript.compiler.passes.optimise.splicing import Splice, copied
from pythonscript.compiler.primitives import failures

_TEXT = "__str__"
"""The part that is its `str()`. Any other is a field."""
_PLAIN = ("int", "float", "bool", "str")
_PURE_FUNCTIONS = ("str", "float", "len", "absi", "absf", "mini", "maxi", "posmod")
_OPERATORS = (ir.Unary, ir.Truth, ir.Binary, ir.Logical, ir.Choice, ir.ListLiteral, ir.TupleLiteral)

_Values = dict[str, Expr]


class HandlerBody:
    def __init__(self, handler: ir.Handler, error: ir.Local) -> None:
        self.holders, self._statements = {error}, handler.body
        match handler.body:
            case [ir.Assign(ir.LocalRef(name), ir.LocalRef(source)), *rest] if source is error:
                self.holders, self._statements = {error, name}, rest
        self.nodes = ir.walk(*self._statements)
        targets = {node.target for node in self.nodes if isinstance(node, ir.Assign)}
        reads = [node for node in self.nodes if isinstance(node, Expr) and self._part(node)]
        self.parts: dict[str, Ty] = {self._part(read): read.ty for read in reads}
        self.changes_error = not targets.isdisjoint(reads)

    def _part(self, node: Expr) -> str:
        match node:
            case ir.Field(ir.LocalRef(local), name, stored=True):
                return name if local in self.holders else ""
            case ir.MethodCall(ir.LocalRef(local), "__str__") | ir.Primitive(
                "PyRepr.text", [ir.LocalRef(local)]
            ):
                return _TEXT if local in self.holders else ""
        return ""

    def reading(self, values: _Values) -> list[ir.Stmt]:
        """A copy that has these in place of the parts."""
        return copied(self._statements, lambda node: values.get(self._part(node), node))


def values_of(rewriter: Rewriter, statement: ir.Raise, parts: tuple[str, ...]) -> list[Expr] | None:
    """Adds what must run in place of making the error. None, with nothing added, if it needs an object."""
    new = _construction(statement.message)
    if not statement.kind and (not new or not new.ty.info or is_library_class(new.ty)):
        return None
    classes = new.ty.info.mro if new and new.ty.info else []
    given = new.arguments if new else [] if ir.is_null(statement.message) else [statement.message]
    with rewriter.into([]) as evaluation:
        arguments = list(given if all(map(_is_inert, given)) else map(rewriter.reusable, given))
    with rewriter.into([]) as bindings:
        values = _initialised(rewriter, classes, arguments)
    if values is None:
        return None
    is_quoted = statement.kind == "KeyError" or "builtins.KeyError" in statement.ancestry
    if is_quoted or rewriter.definitions.inherited(classes, _TEXT):
        values.pop(_TEXT, None)
    if not values.keys() >= set(parts):
        return None
    rewriter.statements += evaluation + (bindings if parts else [])
    return [values[part] for part in parts]


def _construction(error: Expr) -> ir.New | None:
    match error:
        case ir.New(ir.Global()):
            return error
        case ir.Primitive("PyExceptions.with_args", [made, arguments]) if _is_inert(arguments):
            return _construction(made)
        case ir.Primitive("PyExceptions.with_cause", [made, ir.LocalRef() | ir.Const()]):
            return _construction(made)
    return None


def _initialised(rewriter: Rewriter, classes: list[TypeInfo], arguments: list[Expr]) -> _Values | None:
    """The parts that `__init__` sets, if that is all that it does."""
    initialisers = rewriter.definitions.inherited(classes, "_init")
    if not initialisers:
        text, *others = arguments or [ir.literal("")]
        return {_TEXT: text} if text.ty == STR and not others else {}
    [callee] = initialisers
    steps = [step for step in map(_step, callee.code.body) if step]
    inputs: list[ir.Stmt] = [ir.Eval(ir.array(operands)) for _, operands in steps]
    defaults = [each.default for each in callee.code.parameters if each.default]
    splice = Splice(ir.native("_init", arguments), callee, rewriter.function, rewriter.scope)
    is_plain = all(map(_is_inert, [*defaults, *(each for _, operands in steps for each in operands)]))
    if len(steps) < len(callee.code.body) or not is_plain or not splice.is_possible(inputs):
        return None
    if any(isinstance(node, ir.SelfRef) for node in ir.walk(*inputs)) or not callee.cls.ty.info:
        return None
    rewriter.statements += splice.bindings(rewriter.line, is_immediate=False)
    values: _Values = {}
    for (field, _), moved in zip(steps, splice.body(inputs, rewriter.line), strict=True):
        assert isinstance(moved, ir.Eval)
        operands = list(moved.value.operands())
        above = callee.cls.ty.info.mro[1:]
        if (more := {field: operands[0]} if field else _initialised(rewriter, above, operands)) is None:
            return None
        values |= more
    return values


def _step(statement: ir.Stmt) -> tuple[str, tuple[Expr, ...]] | None:
    """A field and its value, or no name and the arguments of `super().__init__`."""
    match statement:
        case ir.Assign(ir.Field(ir.SelfRef(), name, stored=True), value):
            return name, (value,)
        case ir.Eval(ir.Call(ir.SelfRef(), arguments)):
            return "", arguments
    return None


def _is_inert(node: Expr) -> bool:
    """Whether nothing could tell if it were not evaluated."""
    match node:
        case ir.Call(ir.Global(name, None)):
            is_harmless = name in _PURE_FUNCTIONS
        case ir.Primitive():
            are_plain = all(each.ty.kind in _PLAIN for each in node.arguments)
            is_harmless = are_plain and not failures.behaviour(node.name).kinds
        case ir.MethodCall():
            is_harmless = node.receiver.ty.kind in ("str", "list", "tuple", "dict", "set")
        case ir.Field():
            is_harmless = node.stored
        case _:
            is_harmless = isinstance(node, (ir.Const, ir.LocalRef, ir.SelfRef, ir.Global, *_OPERATORS))
    return is_harmless and not node.effects and all(map(_is_inert, node.operands()))
