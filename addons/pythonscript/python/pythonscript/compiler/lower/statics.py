"""A module's variables, and the code that runs when it is loaded."""

from mypy import nodes as n

from pythonscript.compiler.emit.lines import MARK, Line
from pythonscript.compiler.model import slots
from pythonscript.compiler.model.slots import Slot
from pythonscript.compiler.model.types import Ty

from . import annotations, flows, references, signatures
from .context import Context, Unit


class Statics:
    def __init__(self, unit: Unit) -> None:
        self.cx = Context(unit)
        self.constants: list[Line] = []
        self.variables: dict[str, Line] = {}
        self.is_cyclic = unit.program.facts.ask("cyclic", unit.module)
        """Another script may then run this one's code early, and a typed variable would be reset later."""

    def constant(self, cx: Context, name: str, value: n.Expression) -> Line:
        self._note_shadowing(name)
        code = references.constant_code(cx, value)
        # Left to inference, a value of an engine enum would have that enum's type.
        annotation = ": int" if code.ty.kind == "int" and code.value is None else ""
        return Line(f"const {name}{annotation} = {code.text}", value.line)

    def _note_shadowing(self, name: str) -> None:
        if name in self.cx.names.builtins or name in self.cx.program.engine.constants:
            self.cx.ignore("shadowed_global_identifier")

    def declare(self, name: str, declared: Ty, slot: Slot) -> Line:
        self._note_shadowing(name)
        annotation = annotations.of_type(self.cx.unit, slots.held(self.cx.facts, slot, declared))
        text = f"static var {name}" if self.is_cyclic else f"static var {name}: {annotation}"
        return self.variables.setdefault(name, Line(text, self.cx.line))

    def add_variable(self, name: str, value: n.Expression, declared: Ty, slot: Slot) -> None:
        cx = self.cx
        code = flows.value_for(cx, value, declared, slot)
        declaration = self.declare(name, declared, slot)
        # Initial values are evaluated before `_static_init`, so only those that come first can stay there.
        if self.is_cyclic or cx.lines or MARK.search(code.text):
            cx.emit(f"{name} = {code.text}")
        else:
            declaration.text += f" = {code.text}"

    def add_default(self, name: str, value: n.Expression, parameter: "signatures.Parameter") -> None:
        if not signatures.is_repeatable(self.cx, value):
            self.add_variable(name, value, parameter.declared, parameter.slot)

    def add_defaults(self, function: n.FuncDef, cls: n.TypeInfo | None = None) -> None:
        """Python evaluates a default once, when it defines the function."""
        initial = {argument.variable: argument.initializer for argument in function.arguments}
        for parameter in signatures.of_function(self.cx, function, cls).parameters:
            if parameter.symbol and (value := initial[parameter.symbol]):
                self.add_default(signatures.default_storage(function, parameter.name), value, parameter)
