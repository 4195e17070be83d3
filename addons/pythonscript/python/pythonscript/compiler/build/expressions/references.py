"""Names: locals, module variables, functions, classes and library constants."""

import math
from dataclasses import replace

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import constants, static_names
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import (
    class_attributes,
    closures,
    descriptions,
    signatures,
    special_methods,
    variables,
)
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import slots, stdlib, syntax
from pythonscript.compiler.model.program import Module
from pythonscript.compiler.model.slots import Slot
from pythonscript.compiler.model.types import CALLABLE, FLOAT, INT, convert, instance_of
from pythonscript.compiler.refusals import Unsupported

_CONSTANTS = {
    "builtins.None": ir.NULL,
    "builtins.True": ir.literal(True),
    "builtins.False": ir.literal(False),
    "builtins.NotImplemented": special_methods.NOT_IMPLEMENTED,
    "typing.TYPE_CHECKING": ir.literal(False),
    "math.tau": replace(ir.constant("TAU", FLOAT), value=math.tau),
    **{f"math.{name}": ir.literal(getattr(math, name)) for name in ("pi", "e", "inf", "nan")},
}


def build_name(builder: Builder, reference: n.RefExpr) -> Expr:
    node, name = reference.node, reference.fullname
    if node is not None and node is builder.self_symbol and builder.cls:
        return ir.self_ref(instance_of(builder.cls))
    if node in builder.fixed:
        return builder.fixed[node]
    if reference.kind == n.LDEF and isinstance(node, n.Var | n.FuncDef):
        if isinstance(node, n.FuncDef) and reference in builder.before_dot:
            builder.facts.tell("names its attributes", node)
            return variables.read(builder, variables.attributes_of(builder, node)).typed(CALLABLE)
        if isinstance(node, n.FuncDef):
            signatures.escape(builder, signatures.of_function(builder, node))
            owner = None if node in builder.program.decorators.contained else builder
            while owner:
                builder.facts.tell("inner functions escape", owner.body)
                owner = owner.parent
            if n.ARG_STAR in node.arg_kinds or descriptions.are_wanted(builder):
                return variables.read(builder, variables.value_of(builder, node)).typed(CALLABLE)
        return variables.read(builder, node)
    if name in _CONSTANTS:
        return _CONSTANTS[name]
    if info := syntax.class_named(reference):
        return static_names.class_reference(builder, info)
    if reference.kind == n.MDEF and isinstance(node, n.Var):
        return class_attributes.of_class(builder, node.info, node.name)
    if node is not None and node.name == "__name__":
        return ir.literal(name.removesuffix(".__name__"))
    if node is not None and node.name == "__file__" and isinstance(reference, n.NameExpr):
        return ir.literal(f"res://{builder.unit.module.source.path}")
    home = builder.program.module_of(node) if node else None
    if (
        home and isinstance(node, n.Var) and not node.name.startswith("__")
    ) or node in builder.program.assignments:
        assert home and isinstance(node, n.Var)
        _check_not_a_copy(builder, reference, home, node)
        return _global(builder, home, node)
    if home and node and (function := syntax.function_of(node)):
        signatures.escape(builder, signatures.of_function(builder, function))
        if n.ARG_STAR in function.arg_kinds:
            return closures.forwarder(builder, reference, function)
        return static_names.global_reference(
            builder, home, builder.names.of_global(node), CALLABLE, ir.Purity.STABLE
        )
    if isinstance(node, n.Var) and name.startswith("godot."):
        return _of_engine(name, node)
    if isinstance(node, n.Var) and node.from_module_getattr:  # Its file does not parse, and is refused.
        return ir.Global(node.name)
    stdlib.refuse_if_missing(name)
    if syntax.function_of(node):
        return closures.wrapped(builder, reference, None)
    raise Unsupported(
        f"`{name or 'this name'}` cannot be used as a value", "Use it only in annotations or calls"
    )


def _check_not_a_copy(builder: Builder, reference: n.RefExpr, home: Module, variable: n.Var) -> None:
    through = reference.expr if isinstance(reference, n.MemberExpr) else None
    reached = through.node if isinstance(through, n.RefExpr) else builder.unit.module.tree
    if variable in builder.program.rebound and reached is not home.tree:
        raise Unsupported(
            f"`{variable.name}` is imported by name, so Python does not see later assignments to it",
            f"Import the module, and write `{home.source.module.rpartition('.')[2]}.{variable.name}`",
        )


def _of_engine(name: str, variable: n.Var) -> Expr:
    ty = convert(variable.type)
    if name.startswith("godot.globals."):
        return ir.Primitive(
            "PyEngine.autoload", (ir.literal(variable.name),), ty=ty, purity=ir.Purity.STABLE, alive=True
        )
    if ty.kind == "object":
        return ir.Global(variable.name, ty=ty, purity=ir.Purity.STABLE, alive=True)
    return ir.constant(variable.name, FLOAT if ty.kind == "float" else INT)


def _global(builder: Builder, home: Module, variable: n.Var) -> Expr:
    constant = constants.constant_of(builder, variable)
    name = builder.names.of_global(variable)
    if constant:
        named = static_names.global_reference(builder, home, name, purity=ir.Purity.CONSTANT)
        return constants.named_constant(named, constant, static_names.is_deferred(builder, variable))
    ty = slots.actual_type(builder.facts, Slot(variable), convert(variable.type))
    is_settled = (
        builder.program.assignments[variable] <= 1
        and variable in builder.program.values
        and bool(builder.function)
    )
    return static_names.global_reference(
        builder, home, name, ty, ir.Purity.STABLE if is_settled else ir.Purity.READS
    )
