"""Builds every module, again where need be, until the facts about the program have settled."""

from collections.abc import Hashable

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build.analysis.lazy_imports import postpone_imports
from pythonscript.compiler.build.dispatcher import Dispatcher
from pythonscript.compiler.build.modules import ModuleBuilder
from pythonscript.compiler.build.unit import Unit
from pythonscript.compiler.graphs import reached
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.names import Names
from pythonscript.compiler.model.program import Module, Program
from pythonscript.compiler.primitives import library
from pythonscript.compiler.refusals import Refusal


def build_program(program: Program) -> tuple[list[ir.Script], list[Refusal]]:
    names = Names(program, library.reserved_names())
    constants: dict[n.Expression, Expr | None] = {}
    functions: dict[Hashable, tuple[ir.Function, Unit]] = {}
    units: dict[Module, Unit] = {}
    scripts: dict[Module, ir.Script] = {}
    postpone_imports(program)
    facts = program.facts
    facts.stale = set(program.modules)
    while facts.stale:
        for name in sorted(facts.stale):
            facts.stale.discard(name)
            facts.module = name
            module = program.modules[name]
            units[module] = Unit(program, names, module, constants, functions)
            scripts[module] = ModuleBuilder(Dispatcher(units[module])).run()
        for module, unit in units.items():
            if module in reached(unit.used - {module}, lambda other: units[other].used - {other}):
                facts.tell("cyclic", module)
    return list(scripts.values()), [refusal for unit in units.values() for refusal in unit.refusals]
