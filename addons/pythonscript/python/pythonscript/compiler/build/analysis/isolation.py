"""Whether nothing can tell when a module's top-level code runs. In doubt, something can.

It may change whatever it makes. It must not reach the engine, or another module's state that can change.
"""

from collections.abc import Iterator
from typing import NamedTuple

from mypy import nodes as n
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler.check.stdlib_index import is_library
from pythonscript.compiler.graphs import reached
from pythonscript.compiler.model import layout, syntax
from pythonscript.compiler.model.memo import remembered
from pythonscript.compiler.model.program import Module, Program
from pythonscript.compiler.model.types import Ty, convert, instance_of, is_engine

_HARMLESS_MODULES = ("abc", "builtins", "dataclasses", "enum", "functools", "math", "typing")
_ACTING = ("builtins.print", "builtins.input", "builtins.open", "builtins.exit", "builtins.quit")
_DECLARING = (*layout.DECLARATIONS, "godot.exposed", "godot.rpc", "godot.tool_button")
_IMMUTABLE = ("none", "bool", "int", "float", "str", "bytes", "range", "value")
_READING_METHODS = {"copy", "count", "get", "index", "items", "keys", "values"}
_READING_FUNCTIONS = "all any dict enumerate frozenset len list max min reversed set sorted sum tuple"
_READERS = {f"builtins.{name}" for name in _READING_FUNCTIONS.split()}


class _Step(NamedTuple):
    runs: set[n.Node]
    """The functions that it may call, and the classes whose objects it may have."""
    touches: set[Module | None]
    """Whose changeable state it reads or writes. None stands for the world outside the program."""


@remembered
def expressions_in(program: Program, node: n.Node) -> list[n.Expression]:
    return get_subexpressions(node)


def top_level(body: list[n.Statement]) -> Iterator[n.Node]:
    """The classes and functions, and what is evaluated as they and the module's variables are defined."""
    for statement in body:
        if isinstance(statement, n.ClassDef):
            yield from (statement, *statement.decorators, *top_level(statement.defs.body))
        elif syntax.function_of(statement):
            for part in statement.items if isinstance(statement, n.OverloadedFuncDef) else [statement]:
                yield from part.decorators if isinstance(part, n.Decorator) else ()
                if function := syntax.function_of(part):
                    yield function
                    yield from (each.initializer for each in function.arguments if each.initializer)
        elif isinstance(statement, n.AssignmentStmt):
            yield from () if syntax.is_type_definition(statement) else [statement]
        elif not isinstance(statement, n.ImportBase | n.TypeAliasStmt) and not _does_nothing(statement):
            yield statement


def _does_nothing(statement: n.Statement) -> bool:
    if isinstance(statement, n.IfStmt) and not (statement.else_body and statement.else_body.body):
        return syntax.fullname(statement.expr[0]) == "typing.TYPE_CHECKING"
    return syntax.is_filler(statement)


@remembered
def is_isolated(program: Program, module: Module) -> bool:
    parts = [part for part in top_level(module.tree.defs) if not isinstance(part, n.FuncDef | n.ClassDef)]
    if not all(isinstance(part, n.AssignmentStmt | n.Expression) for part in parts):
        return False
    run = reached(parts, lambda part: _step(program, part).runs)
    return all(_step(program, part).touches <= {module} for part in run)


@remembered
def _step(program: Program, node: n.Node) -> _Step:
    step = _Step(set(), set())
    if isinstance(node, n.TypeInfo):
        for cls in () if _is_of_the_engine(node) else (*program.lineage(node), *program.descendants[node]):
            for part in top_level(cls.defn.defs.body):
                if isinstance(part, n.FuncDef):
                    symbol = cls.names.get(part.name)
                    if part.name.startswith("__") and not (symbol and symbol.plugin_generated):
                        step.runs.add(part)
                elif syntax.callee_name(getattr(part, "rvalue", None)) == "dataclasses.field":
                    step.runs.add(part)
        return step
    if isinstance(node, n.FuncDef):
        if any(isinstance(each, n.ImportBase) for each in syntax.statements(node.body.body)):
            step.touches.add(None)
        for default in (each.initializer for each in node.arguments if each.initializer):
            if not _is_immutable(program, convert(program.types.get(default)), step):
                step.touches.add(None)
        node = node.body
    for expression in expressions_in(program, node):
        if isinstance(expression, n.CallExpr) and (info := syntax.class_named(expression.callee)):
            step.touches.update([None] if _is_of_the_engine(info) else [])
        if isinstance(expression, n.MemberExpr) and expression.kind is None:
            _note_member(program, expression, step)
        elif isinstance(expression, n.RefExpr) and expression.kind != n.LDEF:
            _note_name(program, syntax.class_named(expression) or expression.node, step)
    return step


def _is_of_the_engine(info: n.TypeInfo) -> bool:
    """Whether its objects, or its static methods, may reach what is outside the program."""
    if instance_of(info).kind == "value":
        return info.name in ("Callable", "Signal")
    return info.has_base("godot.Object") and info.name not in ("RegEx", "RegExMatch")


def _note_member(program: Program, member: n.MemberExpr, step: _Step) -> None:
    named = syntax.class_named(member.expr)
    owners = [named] if named else [each.info for each in convert(program.types.get(member.expr)).options]
    is_constant = named and not syntax.function_of(getattr(named.get(member.name), "node", None))
    if not is_constant and any(owner and _is_of_the_engine(owner) for owner in owners):
        step.touches.add(None)
    is_unknown = not named and convert(program.types.get(member.expr)).has("any")
    for cls in program.definers[member.name]:
        if is_unknown or any(o and (o.is_protocol or o in cls.mro or cls in o.mro) for o in owners):
            node = cls.names[member.name].node
            if not isinstance(node, n.Var) or (node in program.values and not cls.is_enum):
                is_field = isinstance(node, n.Var) and not layout.is_shared(program, cls, member.name)
                if named or not is_field:
                    _note_name(program, node, step)


def _note_name(program: Program, node: n.SymbolNode | None, step: _Step) -> None:
    if node is None or isinstance(node, n.MypyFile | n.TypeAlias | n.TypeVarLikeExpr):
        return
    owner = getattr(node, "info", None) if not isinstance(node, n.TypeInfo) else None
    home = program.module_of(owner or node)
    if home is None:
        is_harmless = node.fullname.partition(".")[0] in _HARMLESS_MODULES and node.fullname not in _ACTING
        is_inert = (isinstance(node, n.TypeInfo) and is_engine(node)) or node.fullname in _DECLARING
        is_number = isinstance(node, n.Var) and convert(node.type).is_number
        step.touches.update([] if is_harmless or is_inert or is_number else [None])
    elif not isinstance(node, n.Var):
        parts = node.items if isinstance(node, n.OverloadedFuncDef) else [node]
        step.runs.update(syntax.function_of(part) or part for part in (*parts, node))
        step.runs.update(each for part in parts if isinstance(part, n.Decorator) for each in part.decorators)
        if any(isinstance(part, n.Decorator) and part.decorators and not owner for part in parts):
            step.touches.add(home)  # A decorator may keep state.
    elif not is_library(home.source.module) and not _never_changes(program, node, step):
        step.touches.add(home)


def _never_changes(program: Program, variable: n.Var, step: _Step) -> bool:
    if variable in program.rebound or (variable.info and program.stores_to(variable.info, variable.name)):
        return False
    ty = convert(variable.type)
    if ty.kind in ("list", "dict", "set") and not variable.info and variable not in _handed_out(program):
        ty = Ty("tuple", ty.args)
    return _is_immutable(program, ty, step)


def _is_immutable(program: Program, ty: Ty, step: _Step, outer: tuple[n.TypeInfo, ...] = ()) -> bool:
    info = ty.info
    if ty.kind in ("union", "tuple"):
        return all(_is_immutable(program, part, step, outer) for part in ty.args)
    if ty.kind != "object" or info is None:
        return ty.kind in _IMMUTABLE and not ty.is_packed and not (info and _is_of_the_engine(info))
    if not program.lineage(info) or info.has_base("godot.Object"):
        return False
    step.runs.add(info)
    return (
        info.is_enum
        or info in outer
        or all(
            all(store.function in ("__init__", "__post_init__") for store in program.stores_to(cls, name))
            and _is_immutable(program, convert(symbol.node.type), step, (*outer, info))
            for cls in (*program.lineage(info), *program.descendants[info])
            for name, symbol in cls.names.items()
            if isinstance(symbol.node, n.Var) and name in _assigned_names(program, cls)
        )
    )


def _assigned_names(program: Program, cls: n.TypeInfo) -> set[str]:
    """Of its fields, as against the variables that mypy adds."""
    declared = (each for each in cls.defn.defs.body if isinstance(each, n.AssignmentStmt))
    names = {
        each.name for statement in declared for each in statement.lvalues if isinstance(each, n.NameExpr)
    }
    return names.union(name for name in cls.names if program.stores.get(name))


@remembered
def _handed_out(program: Program) -> set[n.SymbolNode | None]:
    """The module variables that are mentioned other than to be read from, and so may be changed."""
    found: set[n.SymbolNode | None] = set()
    for part in (part for module in program.modules.values() for part in top_level(module.tree.defs)):
        if isinstance(part, n.ClassDef):
            continue
        expressions = expressions_in(program, part.body if isinstance(part, n.FuncDef) else part)
        operations = (each for each in expressions if not isinstance(each, n.NameExpr))
        read = {operand for each in operations for operand in _only_read_by(each)}
        body = part.body.body if isinstance(part, n.FuncDef) else [part]
        for statement in _all_statements([each for each in body if isinstance(each, n.Statement)]):
            read.update([statement.expr] if isinstance(statement, n.ForStmt) else [])
            stores = syntax.leaves([statement.expr]) if isinstance(statement, n.DelStmt) else []
            for target in (*stores, *syntax.targets(statement)):
                read.discard(getattr(target, "base", target))
                read.update([target] if statement is part and isinstance(part, n.AssignmentStmt) else [])
        found.update(each.node for each in expressions if isinstance(each, n.RefExpr) and each not in read)
    return found


def _all_statements(body: list[n.Statement]) -> Iterator[n.Statement]:
    for statement in syntax.statements(body):
        yield statement
        if function := syntax.function_of(statement):
            yield from _all_statements(function.body.body)


def _only_read_by(expression: n.Expression) -> list[n.Expression]:
    match expression:
        case n.IndexExpr(base=operand) | n.StarExpr(expr=operand):
            return [operand]
        case n.MemberExpr() if expression.name in _READING_METHODS:
            return [expression.expr]
        case n.ComparisonExpr():
            return expression.operands
        case n.OpExpr() if expression.op not in ("and", "or"):
            return [expression.left, expression.right]
        case n.GeneratorExpr() | n.DictionaryComprehension():
            return expression.sequences
        case n.CallExpr(callee=n.MemberExpr(name="join", expr=n.StrExpr())):
            return expression.args
        case n.CallExpr() if syntax.callee_name(expression) in _READERS:
            return expression.args if len(syntax.positionals(expression)) == len(expression.args) == 1 else []
    return []
