"""Names: locals, module variables, functions, classes and library constants."""

import math
from dataclasses import replace

from mypy import nodes as n

from pythonscript.compiler.emit.code import NULL, Code, literal
from pythonscript.compiler.model import slots, syntax
from pythonscript.compiler.model.program import Module
from pythonscript.compiler.model.slots import Slot
from pythonscript.compiler.model.types import ANY, CALLABLE, FLOAT, INT, Ty, convert, instance_of
from pythonscript.compiler.refusals import Unsupported

from . import annotations, attributes, closures, expressions, signatures, variables
from .context import Context, Unit

_CONSTANTS = {
    "builtins.None": NULL,
    "builtins.True": literal(True),
    "builtins.False": literal(False),
    "typing.TYPE_CHECKING": literal(False),
    "math.tau": replace(literal(math.tau), text="TAU"),
    **{f"math.{name}": literal(getattr(math, name)) for name in ("pi", "e", "inf", "nan")},
}


def read(cx: Context, reference: n.RefExpr) -> Code:
    node, name = reference.node, reference.fullname
    if node is not None and node is cx.self_symbol and cx.cls:
        return self_code(cx.cls)
    if node in cx.fixed:
        return cx.fixed[node]
    if reference.kind == n.LDEF and isinstance(node, n.Var | n.FuncDef):
        if isinstance(node, n.FuncDef):
            signatures.escape(cx, signatures.of_function(cx, node))
            owner: Context | None = cx
            while owner:
                cx.facts.tell("inner functions escape", owner.body)
                owner = owner.parent
        return variables.read(cx, node)
    if name in _CONSTANTS:
        return _CONSTANTS[name]
    if info := syntax.class_named(reference):
        return Code(annotations.class_reference(cx, info), Ty("class", info=info), stable=True)
    if reference.kind == n.MDEF and isinstance(node, n.Var):
        return attributes.of_class(cx, node.info, node.name)
    if node is not None and node.name == "__name__":
        return literal(name.removesuffix(".__name__"))
    home = cx.program.module_of(node) if node else None
    if (
        home and isinstance(node, n.Var) and not node.name.startswith("__")
    ) or node in cx.program.assignments:
        assert home and isinstance(node, n.Var)
        _check_not_a_copy(cx, reference, home, node)
        return _global(cx, home, node)
    if home and node and (function := syntax.function_of(node)):
        signatures.escape(cx, signatures.of_function(cx, function))
        return Code(annotations.global_reference(cx, home, cx.names.of_global(node)), CALLABLE, stable=True)
    if isinstance(node, n.Var) and name.startswith("godot."):
        return _of_engine(name, node)
    if isinstance(node, n.Var) and node.from_module_getattr:  # Its file does not parse, and is refused.
        return Code(node.name, ANY)
    if syntax.function_of(node):
        return closures.wrapped(cx, reference, None)
    raise Unsupported(
        f"`{name or 'this name'}` cannot be used as a value", "Use it only in annotations or calls"
    )


def _check_not_a_copy(cx: Context, reference: n.RefExpr, home: Module, variable: n.Var) -> None:
    through = reference.expr if isinstance(reference, n.MemberExpr) else None
    reached = through.node if isinstance(through, n.RefExpr) else cx.unit.module.tree
    if variable in cx.program.rebound and reached is not home.tree:
        raise Unsupported(
            f"`{variable.name}` is imported by name, so Python does not see later assignments to it",
            f"Import the module, and write `{home.source.module.rpartition('.')[2]}.{variable.name}`",
        )


def self_code(cls: n.TypeInfo) -> Code:
    return Code("self", instance_of(cls), stable=True, alive=True)


def _of_engine(name: str, variable: n.Var) -> Code:
    ty = convert(variable.type)
    if name.startswith("godot.globals."):
        return Code(f'PyEngine.autoload("{variable.name}")', ty, stable=True, alive=True)
    if ty.kind == "object":
        return Code(variable.name, ty, stable=True, alive=True)
    return Code(variable.name, FLOAT if ty.kind == "float" else INT, stable=True, constant=True)


def _global(cx: Context, home: Module, variable: n.Var) -> Code:
    constant = constant_of(cx.unit, variable)
    name = annotations.global_reference(cx, home, cx.names.of_global(variable), is_constant=bool(constant))
    if constant:
        return named_constant(name, constant, annotations.is_deferred(cx, variable))
    ty = slots.held(cx.facts, Slot(variable), convert(variable.type))
    is_settled = cx.program.assignments[variable] <= 1 and variable in cx.program.values and bool(cx.function)
    return Code(name, ty, stable=is_settled)


def named_constant(name: str, constant: Code, is_deferred: bool) -> Code:
    if is_deferred:
        return (
            Code(name, constant.ty, stable=True)
            if constant.value is None
            else literal(constant.value).typed(constant.ty)
        )
    return Code(name, constant.ty, stable=True, constant=True, value=constant.value, natural=constant.natural)


def constant_of(unit: Unit, variable: n.Var) -> Code | None:
    """The value of a module variable that can be a GDScript `const`."""
    initial = unit.program.values.get(variable)
    return as_constant(unit, initial) if initial and unit.program.assignments[variable] == 1 else None


def as_constant(unit: Unit, expression: n.Expression) -> Code | None:
    """Only the result's type and value are of use, since its text may name what this unit has not loaded."""
    if expression not in unit.constants:
        unit.constants[expression] = None
        if not isinstance(expression, n.ListExpr | n.DictExpr | n.LambdaExpr):
            trial = Context(Unit(unit.program, unit.names, unit.module, unit.constants))
            try:
                code = constant_code(trial, expression)
            except Unsupported:
                return None  # It is reported where it is lowered in earnest.
            unit.constants[expression] = code if code.constant and not trial.lines else None
    return unit.constants[expression]


def constant_code(cx: Context, expression: n.Expression) -> Code:
    """Lower the value of a `const`, in which every Array is read-only and so already a tuple."""
    cx.in_constant = True
    try:
        return expressions.value(cx, expression)
    finally:
        cx.in_constant = False
