"""Small questions about mypy's tree."""

from collections.abc import Iterable, Iterator

from mypy import nodes as n
from mypy.types import Instance, TupleType, get_proper_type

from pythonscript.compiler.refusals import Unsupported

SUSPENDING = (n.AwaitExpr, n.YieldExpr, n.YieldFromExpr)
"""Any other code may run during one of these."""


def fullname(expression: n.Expression | None) -> str:
    """What a name refers to, such as `builtins.len`; empty for any other expression."""
    if isinstance(expression, n.IndexExpr) and expression.analyzed:
        return fullname(expression.base)
    if not isinstance(expression, n.RefExpr) or expression.kind == n.LDEF:
        return ""
    info = class_named(expression)
    return info.fullname if info else expression.fullname or ""


def class_named(expression: n.Expression) -> n.TypeInfo | None:
    """The class that `Name`, an alias of it or `Name[T]` stands for."""
    if isinstance(expression, n.IndexExpr):
        return class_named(expression.base) if expression.analyzed else None
    node = expression.node if isinstance(expression, n.RefExpr) else None
    if isinstance(node, n.TypeAlias):
        target = get_proper_type(node.target)
        target = target.partial_fallback if isinstance(target, TupleType) else target
        return target.type if isinstance(target, Instance) else None
    return node if isinstance(node, n.TypeInfo) else None


def extends_a_call(info: n.TypeInfo) -> bool:
    """As `class Cell(NamedTuple("Cell", ...))` does."""
    return any(isinstance(base, n.CallExpr) for base in info.defn.base_type_exprs)


def callee_name(expression: n.Expression | None) -> str:
    return fullname(expression.callee) if isinstance(expression, n.CallExpr) else ""


def keywords(call: n.Expression | None) -> dict[str, n.Expression]:
    if not isinstance(call, n.CallExpr):
        return {}
    return {name: value for name, value in zip(call.arg_names, call.args, strict=True) if name}


def positionals(call: n.CallExpr) -> list[n.Expression]:
    return [value for kind, value in zip(call.arg_kinds, call.args, strict=True) if kind == n.ARG_POS]


def is_none(expression: n.Expression | None) -> bool:
    return fullname(expression) == "builtins.None"


def function_of(node: n.Node | None) -> n.FuncDef | None:
    """The definition behind decorators and overloads. For a property, its getter."""
    if isinstance(node, n.OverloadedFuncDef):
        return function_of(node.impl or node.items[0])
    if isinstance(node, n.Decorator):
        return node.func
    return node if isinstance(node, n.FuncDef) else None


def docstring(body: list[n.Statement]) -> str:
    first = body[0] if body else None
    return (
        first.expr.value if isinstance(first, n.ExpressionStmt) and isinstance(first.expr, n.StrExpr) else ""
    )


def is_filler(statement: n.Statement) -> bool:
    """`pass`, `...` or a docstring."""
    if isinstance(statement, n.ExpressionStmt):
        return isinstance(statement.expr, n.StrExpr | n.EllipsisExpr)
    return isinstance(statement, n.PassStmt)


def blocks(statement: n.Statement) -> list[n.Block]:
    """The blocks of a control statement."""
    if isinstance(statement, n.IfStmt):
        return [*statement.body, *filter(None, [statement.else_body])]
    if isinstance(statement, n.ForStmt | n.WhileStmt):
        return [statement.body, *filter(None, [statement.else_body])]
    if isinstance(statement, n.TryStmt):
        last = filter(None, [statement.else_body, statement.finally_body])
        return [statement.body, *statement.handlers, *last]
    if isinstance(statement, n.WithStmt):
        return [statement.body]
    return statement.bodies if isinstance(statement, n.MatchStmt) else []


def statements(body: Iterable[n.Statement]) -> Iterator[n.Statement]:
    """Every statement of one scope, however deep in loops and branches."""
    for statement in body:
        yield statement
        for block in blocks(statement):
            yield from statements(block.body)


def targets(statement: n.Statement) -> list[n.Expression]:
    """The names, attributes and subscripts that a statement assigns to."""
    if isinstance(statement, n.AssignmentStmt):
        return [] if isinstance(statement.rvalue, n.TempNode) else leaves(statement.lvalues)
    if isinstance(statement, n.OperatorAssignmentStmt):
        return [statement.lvalue]
    if isinstance(statement, n.TryStmt | n.WithStmt):
        return leaves(filter(None, statement.vars if isinstance(statement, n.TryStmt) else statement.target))
    return leaves([statement.index]) if isinstance(statement, n.ForStmt) else []


def leaves(patterns: Iterable[n.Expression]) -> list[n.Expression]:
    found: list[n.Expression] = []
    for pattern in patterns:
        if isinstance(pattern, n.TupleExpr | n.ListExpr):
            found += leaves(pattern.items)
        else:
            found += leaves([pattern.expr]) if isinstance(pattern, n.StarExpr) else [pattern]
    return found


def bytes_value(literal: n.BytesExpr) -> bytes:
    """mypy keeps the text between the quotes of the value's repr."""
    return literal.value.encode("latin-1").decode("unicode_escape").encode("latin-1")


def called_with(site: n.CallExpr, owner: n.Expression, name: str) -> n.CallExpr:
    """The same arguments, given to a method."""
    return n.CallExpr(n.MemberExpr(owner, name), site.args, site.arg_kinds, site.arg_names)


def check_name(variable: n.SymbolNode) -> None:
    """Told to allow redefinition, mypy gives each definition a name of its own, such as `level'`."""
    if "'" in variable.name:
        name = variable.name.rstrip("'")
        raise Unsupported(
            f"a `# mypy:` comment lets `{name}` be defined twice", "Remove the comment, and use two names"
        )


def name_of(definition: n.TypeInfo | n.FuncDef) -> n.Expression:
    name = n.NameExpr(definition.name)
    name.node = definition
    return name


def reference_to(symbol: n.SymbolTableNode) -> n.Expression:
    """For a member of a module."""
    assert symbol.node is not None
    reference = n.NameExpr(symbol.node.name)
    reference.node, reference.fullname, reference.kind = symbol.node, symbol.node.fullname, n.GDEF
    return reference


def call_of(callee: n.Expression, arguments: list[n.Expression]) -> n.CallExpr:
    return n.CallExpr(callee, arguments, [n.ARG_POS] * len(arguments), [None] * len(arguments))


def one_by_one(statement: n.Statement) -> list[n.Statement]:
    """`WIDTH, HEIGHT = 8, 6` as two statements, so that each name has a value of its own."""
    if not isinstance(statement, n.AssignmentStmt):
        return [statement]
    if len(statement.lvalues) > 1:
        return _unchained(statement)
    names, values = statement.lvalues[0], statement.rvalue
    if isinstance(names, n.TupleExpr) and _is_range_of(values, len(names.items)):
        values = n.TupleExpr([n.IntExpr(number) for number in range(len(names.items))])
    if not (isinstance(names, n.TupleExpr) and isinstance(values, n.TupleExpr)):
        return [statement]
    is_new = all(isinstance(name, n.NameExpr) and name.is_new_def for name in names.items)
    is_spread = any(isinstance(value, n.StarExpr) for value in values.items)
    if not is_new or is_spread or len(names.items) != len(values.items):
        return [statement]
    parts = [n.AssignmentStmt([name], value) for name, value in zip(names.items, values.items, strict=True)]
    for part in parts:
        part.set_line(statement)
    return [*parts]


def _is_range_of(values: n.Expression, size: int) -> bool:
    """As in `AIR, SAND, ROCK = range(3)`."""
    match values:
        case n.CallExpr(args=[n.IntExpr(value=stop)], arg_kinds=[n.ARG_POS]):
            return stop == size and callee_name(values) == "builtins.range"
    return False


def _unchained(statement: n.AssignmentStmt) -> list[n.Statement]:
    """`a = b = value` as `a = value` and `b = a`."""
    first, *others = statement.lvalues
    is_new = all(isinstance(name, n.NameExpr) and name.is_new_def for name in statement.lvalues)
    declares = callee_name(statement.rvalue) in ("godot.export", "godot.signal", "godot.onready")
    if not is_new or declares or not isinstance(first, n.NameExpr):
        return [statement]
    parts = [n.AssignmentStmt([first], statement.rvalue)]
    for name in others:
        earlier = n.NameExpr(first.name)
        earlier.node, earlier.kind, earlier.fullname = first.node, first.kind, first.fullname
        earlier.set_line(statement)
        parts.append(n.AssignmentStmt([name], earlier))
    for part in parts:
        part.set_line(statement)
    return [*parts]


def is_type_definition(statement: n.AssignmentStmt) -> bool:
    value = statement.rvalue
    analyzed = value.analyzed if isinstance(value, n.CallExpr) else None
    if isinstance(analyzed, n.NamedTupleExpr | n.EnumCallExpr):
        return False
    return statement.is_alias_def or isinstance(analyzed, n.TypeVarLikeExpr | n.NewTypeExpr | n.TypedDictExpr)


def is_module(expression: n.Expression) -> bool:
    return isinstance(expression, n.RefExpr) and isinstance(expression.node, n.MypyFile)
