"""Lowers whole modules, again where need be, until the facts about the program have settled."""

from collections.abc import Hashable
from dataclasses import dataclass

from mypy import nodes as n

from pythonscript.compiler.emit import library, script
from pythonscript.compiler.emit.code import Code, quoted
from pythonscript.compiler.emit.lines import Line
from pythonscript.compiler.graphs import reached
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.names import Names
from pythonscript.compiler.model.program import Module, Program
from pythonscript.compiler.model.slots import Slot
from pythonscript.compiler.model.types import convert
from pythonscript.compiler.refusals import Refusal, Unsupported

from . import assignments, classes, functions, references, statements
from .context import Unit
from .import_order import has_effects, imported, is_never_run, is_self_contained
from .statics import Statics


@dataclass
class Lowered:
    unit: Unit
    extends: str
    members: list[Line]
    helpers: set[str]
    imports: list[Module]
    has_effects: bool


def lower_program(program: Program) -> tuple[dict[str, str], list[Refusal]]:
    names = Names(program)
    constants: dict[n.Expression, Code | None] = {}
    lowered: dict[Hashable, tuple[list[Line], Unit]] = {}
    done: dict[Module, Lowered] = {}
    facts = program.facts
    facts.stale = set(program.modules)
    while facts.stale:
        for name in sorted(facts.stale):
            facts.stale.discard(name)
            facts.module = name
            module = program.modules[name]
            done[module] = _ModuleLowering(Unit(program, names, module, constants, lowered)).run()
        for module in done:
            if module in _loaded_by(module, done):
                facts.tell("cyclic", module)
    refusals = [refusal for result in done.values() for refusal in result.unit.refusals]
    return {module.script: _text(module, done) for module in done}, refusals


def _loaded_by(module: Module, done: dict[Module, Lowered]) -> set[Module]:
    """The other scripts that loading this one loads; itself too if it is in a cycle."""
    return reached(done[module].unit.used - {module}, lambda other: done[other].unit.used - {other})


def _preloads(module: Module, done: dict[Module, Lowered]) -> dict[str, str]:
    """Each constant that the script needs, with its path."""
    lowered = done[module]
    # `emit.library` says why a script holds itself. An exposed one has another way: see `_holder`.
    modules = lowered.unit.used | (set() if module.exposed else {module})
    if lowered.unit.program.facts.ask("cyclic", module):
        # Whichever script of a cycle finishes loading first runs the others' code, so needs what they need.
        modules |= _loaded_by(module, done) - {module}
    aliases = lowered.unit.names.aliases
    # The engine runs the scripts in this order, so it is that of the imports.
    ordered = [other for other in lowered.imports if other in modules] + sorted(
        modules, key=aliases.__getitem__
    )
    helpers = {alias: library.paths()[alias] for alias in sorted(lowered.helpers)}
    return helpers | {aliases[other]: other.script for other in ordered}


def _text(module: Module, done: dict[Module, Lowered]) -> str:
    lowered = done[module]
    program = lowered.unit.program
    parents = (
        [program.modules[base.module_name] for base in program.lineage(module.exposed)[1:]]
        if module.exposed
        else []
    )
    inherited = {alias for parent in parents if parent is not module for alias in _preloads(parent, done)}
    preloads = [script.preload(*item) for item in _preloads(module, done).items() if item[0] not in inherited]
    header = [Line(lowered.extends)] if lowered.extends else []
    if module.exposed and any(
        syntax.fullname(syntax.keywords(d).get("tool")) == "builtins.True"
        for d in module.exposed.defn.decorators
    ):
        header.insert(0, Line("@tool"))
    docstring = syntax.docstring(module.exposed.defn.defs.body) if module.exposed else ""
    header += script.comment(docstring or syntax.docstring(module.tree.defs))
    header += [Line(script.HAS_EFFECTS)] if lowered.has_effects else []
    warnings = sorted(lowered.unit.ignored_warnings | script.needless_warnings(lowered.members))
    ignores = [Line(f"@warning_ignore_start({', '.join(map(quoted, warnings))})")] if warnings else []
    return script.script_text(
        module.source.path, script.spaced([script.spaced([header, ignores, preloads], 1), lowered.members], 2)
    )


class _ModuleLowering:
    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.statics = Statics(unit)
        self.cx = self.statics.cx
        self.extends = ""
        self.imports: list[Module] = []
        self.waiting_imports: list[Module] = []
        """The engine may enter a cycle at any script, so each defines what it can before running the rest."""
        self.exposed = classes.ClassBody()
        self.functions: list[list[Line]] = []
        self.classes: list[list[Line]] = []

    def run(self) -> Lowered:
        for statement in self.unit.module.tree.defs:
            with self.cx.refusing(statement):
                self._statement(statement)
        self._run_imports()
        self._declare_remaining_variables()
        statics, exposed = self.statics, self.exposed
        variables = [*statics.variables.values(), *exposed.variables]
        constants = statics.constants + exposed.constants
        declarations = script.spaced([exposed.signals, constants, variables + self._holder()], 1)
        members = script.spaced(
            [declarations, *self._start_up(), *exposed.functions, *self.functions, *self.classes], 2
        )
        helpers: set[str] = set()
        members = script.linked(members, helpers)
        if self.functions or self.classes or exposed.functions:
            helpers.add("Py")  # Loading it is what adds Python's lines to the engine's errors.
        return Lowered(
            self.unit, self.extends, members, helpers, self.imports, has_effects(self.cx, self.unit.module)
        )

    def _holder(self) -> list[Line]:
        """A lambda holds its script. Were a script that others extend to preload itself instead, the engine
        would keep the syntax trees of it and of all that it preloads until exit."""
        module = self.unit.module
        if module.exposed is None or module in self.unit.used:
            return []
        return [Line(f"static var _holds_{self.unit.names.aliases[module]} = func(): pass")]

    def _run_imports(self) -> None:
        for module in self.waiting_imports:
            self.cx.emit(f"{self.unit.alias(module)}.{self._importer(module)}()")
        self.waiting_imports.clear()

    def _statement(self, statement: n.Statement) -> None:
        if self.waiting_imports and not is_self_contained(self.unit, statement):
            self._run_imports()
        if isinstance(statement, n.ClassDef):
            self._class(statement)
        elif function := syntax.function_of(statement):
            self._function(statement, function)
        elif isinstance(statement, n.ImportBase):
            self._import(statement)
        elif not is_never_run(statement) and not self._definition(statement):
            statements.lower(self.cx, statement)

    def _definition(self, statement: n.Statement) -> bool:
        """Lower a variable's first assignment, if that is what the statement is."""
        if not isinstance(statement, n.AssignmentStmt) or assignments.is_type_definition(statement):
            return False
        target, value = statement.lvalues[0], statement.rvalue
        variable = target.node if isinstance(target, n.NameExpr) else None
        if not isinstance(variable, n.Var) or self.unit.program.values.get(variable) is not value:
            return False
        if self.unit.program.module_of(variable) is not self.unit.module:
            raise Unsupported(f"`{variable.name}` is both imported and assigned", "Use another name")
        name = self.unit.names.of_global(variable)
        if references.constant_of(self.unit, variable):
            self.statics.constants.append(self.statics.constant(self.cx, name, value))
        elif name != "__all__":
            self.statics.add_variable(name, value, convert(variable.type), Slot(variable))
        return True

    def _declare_remaining_variables(self) -> None:
        for node, name in self.unit.names.globals(self.unit.module).items():
            is_assigned = self.unit.program.assignments[node] and name != "__all__"
            if not isinstance(node, n.Var) or not is_assigned or self._is_type_definition(node):
                continue
            if not references.constant_of(self.unit, node):
                self.statics.declare(name, convert(node.type), Slot(node))

    def _is_type_definition(self, variable: n.Var) -> bool:
        value = self.unit.program.values.get(variable)
        return (
            isinstance(value, n.CallExpr)
            and value.analyzed is not None
            and not isinstance(value.analyzed, n.CastExpr)
        )

    def _function(self, statement: n.Statement, function: n.FuncDef) -> None:
        functions.check_decorators(statement)
        assert isinstance(statement, n.SymbolNode)
        self.statics.add_defaults(function)
        self.functions.append(functions.define(self.unit, function, self.unit.names.of_global(statement)))

    def _class(self, definition: n.ClassDef) -> None:
        info = definition.info
        for inner in definition.defs.body:
            if isinstance(inner, n.ClassDef):
                with self.cx.refusing(inner):
                    self._class(inner)
        if info is self.unit.module.exposed:
            self.extends = f"extends {classes.base_of(self.cx, info)}"
            self.exposed = classes.lower(self.statics, info)
        elif classes.exists_at_run_time(info):
            self.classes.append(classes.inner_class(self.statics, info))

    def _import(self, statement: n.ImportBase) -> None:
        """Loading a script runs its code, so a module that does something is loaded even if unused."""
        program = self.unit.program
        for module in imported(self.unit, statement):
            self.imports.append(module)
            if any(has_effects(self.cx, each) for each in (module, *module.early_reach)):
                self.unit.used.add(module)
            if self.statics.is_cyclic and program.facts.ask("cyclic", module):
                self.waiting_imports.append(module)

    def _importer(self, module: Module) -> str:
        return f"_import_{self.unit.names.aliases[module]}"

    def _start_up(self) -> list[list[Line]]:
        cx = self.cx
        cx.line = 1
        if not self.statics.is_cyclic:
            return [functions.finish(cx, "static func _static_init() -> void:")] if cx.lines else []
        # Scripts in a cycle finish loading in no fixed order, so each runs its imports' code first, once.
        name = self._importer(self.unit.module)
        flag = f"{name}_started"
        cx.lines[:0] = [Line(f"if {flag}:", body=[Line("return")]), Line(f"{flag} = true")]
        hook = Line("static func _static_init() -> void:", body=[Line(f"{name}()")])
        return [[Line(f"static var {flag}")], [hook], functions.finish(cx, f"static func {name}() -> void:")]
