"""Local variables, and the boxes that let closures share them."""

from collections.abc import Iterable

from mypy import nodes as n
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler import ir
from pythonscript.compiler.build import native_types
from pythonscript.compiler.build.builder import Builder, Variable
from pythonscript.compiler.build.values import coercion
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import slots, syntax
from pythonscript.compiler.model.memo import remembered
from pythonscript.compiler.model.slots import Slot
from pythonscript.compiler.model.types import ANY, CALLABLE, FLOAT, INT, Ty, convert, list_of


def open_scope(builder: Builder, body: n.Block) -> None:
    """Note the variables that a function defines. An inner function claims its own again."""
    builder.body = body
    for expression in get_subexpressions(body):
        if isinstance(expression, n.MemberExpr) and expression.name != "__call__":
            builder.before_dot.add(expression.expr)
        if isinstance(expression, n.NameExpr) and expression.is_new_def:
            builder.symbols.add(expression.node)
        elif isinstance(expression, n.AssignmentExpr):
            builder.volatile.add(expression.target.node)
        elif isinstance(expression, n.ComparisonExpr) and "builtins.NotImplemented" in map(
            syntax.fullname, expression.operands
        ):
            tested = (
                each.target if isinstance(each, n.AssignmentExpr) else each for each in expression.operands
            )
            builder.untyped.update(each.node for each in tested if isinstance(each, n.NameExpr))
        elif isinstance(expression, n.AwaitExpr) or getattr(expression, "name", "") == "free":
            builder.may_outlive_objects = True
    for statement in syntax.statements(body.body):
        if isinstance(statement, n.FuncDef):
            builder.symbols |= {statement, value_of(builder, statement), attributes_of(builder, statement)}
        names = (target for target in syntax.targets(statement) if isinstance(target, n.NameExpr))
        builder.reassigned.update(name.node for name in names if not name.is_new_def)


@remembered
def value_of(builder: Builder, function: n.FuncDef) -> n.Var:
    """Holds an inner function as others get it, where that is not the lambda that its own calls use."""
    return n.Var(f"{function.name}_value")


@remembered
def attributes_of(builder: Builder, function: n.FuncDef) -> n.Var:
    """Holds an empty Callable with the same attributes. A function that held itself would leak."""
    return n.Var(f"{function.name}_attributes")


def declared_type(builder: Builder, symbol: n.SymbolNode) -> Ty:
    if symbol in builder.untyped:
        return ANY
    if not isinstance(symbol, n.Var):
        return CALLABLE
    ask = builder.facts.ask
    is_float = _is_unknown(symbol) and ask("given a float", symbol) and not ask("assigned again", symbol)
    return FLOAT if is_float else convert(symbol.type)


def _is_unknown(symbol: n.SymbolNode) -> bool:
    """mypy cannot tell the type of `x ** 0.5`, which may be complex, or of what is worked out from it."""
    return isinstance(symbol, n.Var) and symbol.is_inferred and convert(symbol.type) == ANY


def find(builder: Builder, symbol: n.SymbolNode) -> Variable:
    owner: Builder | None = builder
    while owner and symbol not in owner.variables and symbol not in owner.symbols:
        owner = owner.parent
    owner = owner or builder
    if symbol not in owner.variables:
        ty = slots.actual_type(builder.facts, Slot(symbol), declared_type(builder, symbol))
        create(owner, symbol, ty, owner.boxes)
    return owner.variables[symbol]


def create(
    builder: Builder, symbol: n.SymbolNode, ty: Ty, boxes: list[ir.Stmt], first: Expr = ir.NULL
) -> Variable:
    syntax.check_name(symbol)
    boxed = builder.facts.ask("boxed", symbol)
    local = builder.new_local(symbol.name, list_of(ANY) if boxed else ty, temporary=False)
    if boxed:
        boxes.append(ir.Assign(ir.ref(local), ir.array([first]), line=builder.line))
    builder.variables[symbol] = Variable(local, ty, builder, boxed)
    return builder.variables[symbol]


def add_parameter(builder: Builder, symbol: n.SymbolNode, ty: Ty) -> ir.Local:
    local = builder.new_local(symbol.name, ty, temporary=False, declare=False)
    if builder.facts.ask("boxed", symbol):
        create(builder, symbol, ty, builder.boxes, ir.ref(local, ty))
    else:
        builder.variables[symbol] = Variable(local, ty, builder, boxed=False)
    builder.variables[symbol].assigned = True
    return local


def open_comprehension(builder: Builder, targets: Iterable[n.Expression], *, lazy: bool = False) -> None:
    """Each run of a comprehension has variables of its own."""
    for target in syntax.leaves(targets):
        if isinstance(target, n.NameExpr) and target.node:
            ty = slots.actual_type(builder.facts, Slot(target.node), declared_type(builder, target.node))
            create(builder, target.node, ty, builder.statements).assigned_in_loop = not lazy


def read(builder: Builder, symbol: n.SymbolNode) -> Expr:
    variable = find(builder, symbol)
    reader: Builder | None = builder
    while reader and reader is not variable.owner:
        if not reader.is_transient:
            variable.captured = True
            is_function = isinstance(symbol, n.FuncDef) or symbol in builder.program.decorators.contained
            if is_function and not reader.is_inner_function:
                builder.facts.tell("inner functions escape", variable.owner.body)
            # The engine logs an error when a lambda has captured an object that is then freed.
            if (
                variable.assigned_in_loop
                or not variable.assigned
                or native_types.may_be_freed(builder.unit, variable.ty)
            ):
                builder.facts.tell("boxed", symbol)
        reader = reader.parent
    if variable.boxed:
        return variable.storage
    alive = variable.owner is builder and variable.assigned and variable.holds_new
    natural = variable.natural and variable.ty == INT and not builder.facts.ask("assigned again", symbol)
    purity = ir.Purity.READS if symbol in builder.volatile else ir.Purity.STABLE
    return ir.LocalRef(variable.local, ty=variable.ty, purity=purity, natural=natural, alive=alive)


def note_assignment(builder: Builder, symbol: n.SymbolNode) -> Variable:
    variable = find(builder, symbol)
    if variable.captured or variable.owner is not builder:
        builder.facts.tell("boxed", symbol)
    if variable.natural or (variable.assigned and _is_unknown(symbol)):
        builder.facts.tell("assigned again", symbol)
    variable.assigned = True
    variable.holds_new = False
    variable.assigned_in_loop |= bool(builder.break_flags)
    return variable


def write(builder: Builder, symbol: n.SymbolNode, expr: Expr) -> None:
    is_first = not find(builder, symbol).assigned
    variable = note_assignment(builder, symbol)
    variable.holds_new = (
        is_first and symbol not in builder.reassigned and expr.alive and not builder.may_outlive_objects
    )
    variable.natural = is_first and symbol not in builder.reassigned and expr.natural
    if is_first and expr.ty == FLOAT and _is_unknown(symbol):
        builder.facts.tell("given a float", symbol)
    expr = coercion.coerce(builder, expr, declared_type(builder, symbol), Slot(symbol))
    if ir.local_of(expr) is not variable.local:
        builder.assign(variable.storage, expr)
    if symbol in builder.program.decorators.contained:
        release_on_return(builder, variable)


def release_on_return(builder: Builder, variable: Variable) -> None:
    """A recursive function and its box hold each other, and the engine collects no cycles."""
    if variable.boxed and not builder.facts.ask("inner functions escape", builder.body):
        builder.facts.tell("releases boxes", builder.body)
        with builder.into(builder.boxes):
            builder.append(ir.field(_release(builder), "boxes"), ir.ref(variable.local))


def _release(builder: Builder) -> Expr:
    if builder.release is None:
        builder.release = builder.new_local("release", ANY, temporary=False)
        with builder.into(builder.boxes):
            builder.assign(builder.release, ir.primitive("PyValues.Release.new"))
    return ir.ref(builder.release)


def keepers(builder: Builder | None) -> list[ir.Param]:
    """Parameters by which an inner generator or coroutine puts off that release for as long as it lives."""
    if builder is None:
        return []
    if not builder.facts.ask("releases boxes", builder.body):
        return keepers(builder.parent)
    release = _release(builder)
    with builder.into(builder.boxes):
        weak = builder.temporary(ir.native("weakref", [release]), "weak")
    return [ir.Param(ir.Local("_keep"), ir.method(weak, "get_ref")), *keepers(builder.parent)]
