"""What is gathered while one module is built."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.names import Names
from pythonscript.compiler.model.program import Module, Program
from pythonscript.compiler.model.types import Ty
from pythonscript.compiler.refusals import Refusal


@dataclass(eq=False)
class Unit:
    program: Program
    names: Names
    module: Module
    constants: dict[n.Expression, Expr | None]
    """Shared by all units: which initial values are GDScript constants."""
    functions: dict[Hashable, tuple[ir.Function, "Unit"]] = field(default_factory=dict)
    """Shared too: each built function, with a unit that holds what it used, ignored and refused."""
    used: set[Module] = field(default_factory=set)
    ignored_warnings: set[str] = field(default_factory=set)
    refusals: list[Refusal] = field(default_factory=list)

    def fresh(self) -> "Unit":
        """One for the same module, which has used, ignored and refused nothing."""
        return Unit(self.program, self.names, self.module, self.constants)

    def script_name(self, module: Module) -> ir.ScriptName:
        return ir.ScriptName(module.script, self.names.aliases[module], self.module.defers(module))

    def use(self, module: Module) -> ir.ScriptName:
        """How this module's code reaches another's script, which must then be loaded."""
        if not self.module.defers(module):
            self.used.add(module)
        return self.script_name(module)

    def script_ref(self, module: Module) -> Expr:
        return ir.ScriptRef(self.use(module), ty=Ty("class"), purity=ir.Purity.STABLE)
