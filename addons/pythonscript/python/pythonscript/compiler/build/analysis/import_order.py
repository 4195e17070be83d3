"""When imported modules run, and which statements can run before the modules of an import cycle have."""

from collections.abc import Iterator

from mypy import nodes as n
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler.build.analysis import effects, isolation
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.unit import Unit
from pythonscript.compiler.model import decorators, records, syntax
from pythonscript.compiler.model.memo import remembered
from pythonscript.compiler.model.program import Module

_DECLARING = ("godot.export", "godot.signal", "enum.auto")


def imported(unit: Unit, statement: n.ImportBase) -> Iterator[Module]:
    """The project's modules that the statement runs, each package before what is in it."""
    names = [name for name, _ in statement.ids] if isinstance(statement, n.Import) else []
    if isinstance(statement, n.ImportFrom | n.ImportAll):
        package = unit.module.source.path.split("/")[: -statement.relative] if statement.relative else []
        parent = ".".join([*package, *filter(None, [statement.id])])
        members = statement.names if isinstance(statement, n.ImportFrom) else []
        names = [parent, *(f"{parent}.{member}" for member, _ in members)]
    paths = (name.rsplit(".", cut)[0] for name in names for cut in range(name.count("."), -1, -1))
    modules = (unit.program.modules.get(name) for name in dict.fromkeys(paths))
    return (module for module in modules if module and module is not unit.module)


def is_main_block(statement: n.IfStmt) -> bool:
    test = statement.expr[0]
    if not isinstance(test, n.ComparisonExpr) or test.operators != ["=="]:
        return False
    name, value = sorted(test.operands, key=lambda operand: isinstance(operand, n.StrExpr))
    return (
        syntax.fullname(name).endswith(".__name__")
        and isinstance(value, n.StrExpr)
        and value.value == "__main__"
    )


def is_never_run(statement: n.Statement) -> bool:
    if not isinstance(statement, n.IfStmt) or (statement.else_body and statement.else_body.body):
        return False
    return is_main_block(statement) or syntax.fullname(statement.expr[0]) == "typing.TYPE_CHECKING"


@remembered
def has_effects(builder: Builder, module: Module) -> bool:
    """Whether its own top-level code may do more than define its names."""
    if isolation.is_isolated(builder.program, module):
        return False
    return not all(_only_defines(builder, statement) for statement in module.tree.defs)


def _only_defines(builder: Builder, statement: n.Statement) -> bool:
    if isinstance(statement, n.ClassDef):
        return all(_only_defines(builder, inner) for inner in statement.defs.body)
    if any(map(decorators.applied, decorators.parts(statement))):
        return False
    if function := syntax.function_of(statement):
        return all(
            effects.has_no_effects(builder, a.initializer) for a in function.arguments if a.initializer
        )
    if isinstance(statement, n.AssignmentStmt):
        if syntax.is_type_definition(statement) or syntax.callee_name(statement.rvalue) in _DECLARING:
            return True
        is_own = all(isinstance(target, n.NameExpr) for target in syntax.targets(statement))
        return is_own and effects.has_no_effects(builder, statement.rvalue)
    return (
        isinstance(statement, n.ImportBase | n.TypeAliasStmt)
        or syntax.is_filler(statement)
        or is_never_run(statement)
    )


def is_self_contained(unit: Unit, statement: n.Statement) -> bool:
    """Whether it only defines names, without running the project's code or reading its other modules."""
    if isinstance(statement, n.ClassDef):
        return all(is_self_contained(unit, inner) for inner in statement.defs.body)
    if any(map(decorators.applied, decorators.parts(statement))):
        return False
    if function := syntax.function_of(statement):
        return all(_is_inert(unit, part) for part in _defaults(function))
    if isinstance(statement, n.AssignmentStmt):
        return all(_is_inert(unit, part) for part in get_subexpressions(statement))
    return isinstance(statement, n.ImportBase) or syntax.is_filler(statement)


def _defaults(function: n.FuncDef) -> Iterator[n.Expression]:
    for argument in function.arguments:
        yield from get_subexpressions(argument.initializer) if argument.initializer else []


def _is_inert(unit: Unit, expression: n.Expression) -> bool:
    node = expression.node if isinstance(expression, n.RefExpr) else None
    if node is None or isinstance(node, n.MypyFile):
        return True
    home = unit.program.module_of(node)
    if isinstance(node, n.TypeInfo) and home is unit.module:
        return node.is_enum or records.is_plain(unit.program, node)
    return home is None or (home is unit.module and isinstance(node, n.Var))
