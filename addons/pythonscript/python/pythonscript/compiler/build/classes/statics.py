"""A module's variables, and the code that runs when it is loaded."""

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import constants, native_types
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import signatures
from pythonscript.compiler.build.values.signatures import Parameter
from pythonscript.compiler.model import slots
from pythonscript.compiler.model.slots import Slot
from pythonscript.compiler.model.types import Ty


def _needs_a_function(part: ir.Node) -> bool:
    """The exceptions pass looks only inside functions for those that are used as values."""
    return isinstance(part, ir.Local | ir.Lambda) or (
        isinstance(part, ir.Expr) and part.ty.kind == "callable"
    )


class Statics:
    def __init__(self, builder: Builder) -> None:
        self.builder = builder
        self.constants: list[ir.ConstDef] = []
        self.variables: dict[str, ir.VarDef] = {}
        self.is_cyclic = builder.facts.ask("cyclic", builder.unit.module)
        """Another script may then run this one's code early, and a typed variable would be reset later."""

    def constant(self, builder: Builder, name: str, value: n.Expression) -> ir.ConstDef:
        self._note_shadowing(name)
        expr = constants.build_constant(builder, value)
        # Left to inference, a value of an engine enum would have that enum's type.
        annotation = ir.NativeType("int") if expr.ty.kind == "int" and expr.value is None else None
        return ir.ConstDef(name, expr, annotation, line=value.line)

    def _note_shadowing(self, name: str) -> None:
        if name in self.builder.names.builtins or name in self.builder.program.engine.constants:
            self.builder.ignore("shadowed_global_identifier")

    def declare(self, name: str, declared: Ty, slot: Slot) -> ir.VarDef:
        self._note_shadowing(name)
        annotation = native_types.of_type(
            self.builder.unit, slots.actual_type(self.builder.facts, slot, declared)
        )
        variable = ir.VarDef(
            name, None if self.is_cyclic else annotation, is_static=True, line=self.builder.line
        )
        return self.variables.setdefault(name, variable)

    def add_variable(self, name: str, value: n.Expression, declared: Ty, slot: Slot) -> None:
        builder = self.builder
        expr = builder.expr_as(value, declared, slot)
        declaration = self.declare(name, declared, slot)
        # Initial values are evaluated before `_static_init`, so only those that come first can stay there.
        if self.is_cyclic or builder.statements or any(map(_needs_a_function, ir.walk(expr))):
            builder.assign(ir.Global(name), expr)
        else:
            declaration.value = expr

    def add_default(self, name: str, value: n.Expression, parameter: Parameter) -> None:
        if not signatures.is_repeatable(self.builder, value):
            self.add_variable(name, value, parameter.declared, parameter.slot)

    def add_defaults(self, function: n.FuncDef, cls: n.TypeInfo | None = None) -> None:
        """Python evaluates a default once, when it defines the function."""
        initial = {argument.variable: argument.initializer for argument in function.arguments}
        for parameter in signatures.of_function(self.builder, function, cls).parameters:
            if parameter.symbol and (value := initial[parameter.symbol]):
                self.add_default(signatures.default_storage(function, parameter.name), value, parameter)
