"""One module's top level."""

from dataclasses import replace

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import constants
from pythonscript.compiler.build.analysis import import_order
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.classes import class_bodies
from pythonscript.compiler.build.classes.statics import Statics
from pythonscript.compiler.build.engine import script_members
from pythonscript.compiler.build.statements import functions
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.program import Module
from pythonscript.compiler.model.slots import Slot
from pythonscript.compiler.model.types import convert
from pythonscript.compiler.refusals import Unsupported


class ModuleBuilder:
    def __init__(self, builder: Builder) -> None:
        self.builder, self.unit = builder, builder.unit
        self.statics = Statics(builder)
        self.imports: list[Module] = []
        self.waiting_imports: list[Module] = []
        """The engine may enter a cycle at any script, so each defines what it can before running the rest."""
        self.exposed = ir.Class()
        self.functions: list[ir.Function] = []
        self.classes: list[ir.Class] = []

    def run(self) -> ir.Script:
        for statement in self.unit.module.tree.defs:
            with self.builder.refusing(statement):
                self._statement(statement)
        self._run_imports()
        self._declare_remaining_variables()
        unit, module, statics, exposed = self.unit, self.unit.module, self.statics, self.exposed
        definitions = [*exposed.definitions, *self.functions, *self.classes]
        body = replace(
            exposed,
            constants=statics.constants + exposed.constants,
            variables=[*statics.variables.values(), *exposed.variables],
            definitions=[*self._start_up(), *definitions],
            docstring=exposed.docstring or syntax.docstring(module.tree.defs),
            reserved=(
                unit.names.reserved,
                unit.names.inherited(module),
                unit.names.spellings(module),
            ),
        )
        bases = unit.program.lineage(module.exposed)[1:] if module.exposed else []
        parents = [unit.program.modules[base.module_name] for base in bases]
        return ir.Script(
            unit.script_name(module),
            module.source.path,
            body,
            imports=list(map(unit.script_name, self.imports)),
            uses=set(map(unit.script_name, unit.used)),
            parents=[unit.script_name(parent) for parent in parents if parent is not module],
            has_effects=import_order.has_effects(self.builder, module),
            has_code=bool(definitions),
            is_cyclic=statics.is_cyclic,
            is_tool=script_members.is_tool(module),
            ignored_warnings=unit.ignored_warnings,
            class_name=module.class_name,
            icon=script_members.icon(module),
        )

    def _run_imports(self) -> None:
        for module in self.waiting_imports:
            importer = ir.Global(self._importer(module), self.unit.script_ref(module))
            self.builder.evaluate(ir.call(importer, effects=True))
        self.waiting_imports.clear()

    def _statement(self, statement: n.Statement) -> None:
        if self.waiting_imports and not import_order.is_self_contained(self.unit, statement):
            self._run_imports()
        if isinstance(statement, n.ClassDef):
            self._class(statement)
        elif function := syntax.function_of(statement):
            self._function(statement, function)
        elif isinstance(statement, n.ImportBase):
            self._import(statement)
        elif (
            isinstance(statement, n.IfStmt) and statement.else_body and import_order.is_main_block(statement)
        ):
            self.builder.block(statement.else_body)
        elif not import_order.is_never_run(statement) and not self._definition(statement):
            self.builder.stmt(statement)

    def _definition(self, statement: n.Statement) -> bool:
        """Build a variable's first assignment, if that is what the statement is."""
        if not isinstance(statement, n.AssignmentStmt) or syntax.is_type_definition(statement):
            return False
        target, value = statement.lvalues[0], statement.rvalue
        variable = target.node if isinstance(target, n.NameExpr) else None
        if not isinstance(variable, n.Var) or self.unit.program.values.get(variable) is not value:
            return False
        if self.unit.program.module_of(variable) is not self.unit.module:
            raise Unsupported(f"`{variable.name}` is both imported and assigned", "Use another name")
        syntax.check_name(variable)
        name = self.unit.names.of_global(variable)
        if constants.constant_of(self.builder, variable):
            self.statics.constants.append(self.statics.constant(self.builder, name, value))
        elif name != "__all__":
            self.statics.add_variable(name, value, convert(variable.type), Slot(variable))
        return True

    def _declare_remaining_variables(self) -> None:
        for node, name in self.unit.names.globals(self.unit.module).items():
            is_assigned = self.unit.program.assignments[node] and name != "__all__"
            if not isinstance(node, n.Var) or not is_assigned or self._is_type_definition(node):
                continue
            if not constants.constant_of(self.builder, node):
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
        name = self.unit.names.of_global(statement)
        self.functions.append(functions.define(self.builder, function, name))
        self.functions += functions.companion(self.builder, function, name)

    def _class(self, definition: n.ClassDef) -> None:
        info = definition.info
        if syntax.extends_a_call(info) and info.mro[1] not in self.unit.module.classes:
            raise Unsupported("a class made by a call cannot be compiled", "Write it with `class`")
        for inner in definition.defs.body:
            if isinstance(inner, n.ClassDef):
                with self.builder.refusing(inner):
                    self._class(inner)
        if info is self.unit.module.exposed:
            self.exposed = class_bodies.build_class(self.statics, info)
        elif class_bodies.exists_at_run_time(info):
            self.classes.append(class_bodies.inner_class(self.statics, info))

    def _import(self, statement: n.ImportBase) -> None:
        """Loading a script runs its code, so a module that does something is loaded even if unused."""
        program = self.unit.program
        for module in import_order.imported(self.unit, statement):
            self.imports.append(module)
            if any(import_order.has_effects(self.builder, each) for each in (module, *module.early_reach)):
                self.unit.used.add(module)
            if self.statics.is_cyclic and program.facts.ask("cyclic", module):
                self.waiting_imports.append(module)

    def _importer(self, module: Module) -> str:
        return f"_import_{self.unit.names.aliases[module]}"

    def _start_up(self) -> list[ir.Function | ir.VarDef]:
        builder = self.builder
        builder.line = 1
        if not self.statics.is_cyclic:
            return (
                [functions.finish(builder, "_static_init", [], ir.VOID, is_static=True)]
                if builder.statements
                else []
            )
        # Scripts in a cycle finish loading in no fixed order, so each runs its imports' code first, once.
        name = self._importer(self.unit.module)
        flag = ir.Global(f"{name}_started")
        builder.statements[:0] = [ir.If([ir.Branch(flag, [ir.Return()])]), ir.Assign(flag, ir.literal(True))]
        start = ir.Eval(ir.call(ir.Global(name), effects=True))
        return [
            ir.VarDef(flag.name, is_static=True),
            ir.Function("_static_init", [], ir.VOID, [start], is_static=True),
            functions.finish(builder, name, [], ir.VOID, is_static=True),
        ]
