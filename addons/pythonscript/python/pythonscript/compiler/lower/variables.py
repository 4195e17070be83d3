"""Local variables, and the boxes that let closures share them."""

from collections.abc import Iterable

from mypy import nodes as n
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler.emit.code import Code
from pythonscript.compiler.emit.lines import Line, Local
from pythonscript.compiler.model import slots, syntax
from pythonscript.compiler.model.slots import Slot
from pythonscript.compiler.model.types import ANY, CALLABLE, INT, Ty, convert, list_of

from . import annotations, flows
from .context import Context, Variable


def claim(cx: Context, body: n.Block) -> None:
    """Note the variables that a function defines. An inner function claims its own again."""
    cx.body = body
    for expression in get_subexpressions(body):
        if isinstance(expression, n.NameExpr) and expression.is_new_def:
            cx.symbols.add(expression.node)
        elif isinstance(expression, n.AssignmentExpr):
            cx.volatile.add(expression.target.node)
        elif isinstance(expression, n.AwaitExpr) or getattr(expression, "name", "") == "free":
            cx.may_outlive_objects = True
    for statement in syntax.statements(body.body):
        if isinstance(statement, n.FuncDef):
            cx.symbols.add(statement)
        names = (target for target in syntax.targets(statement) if isinstance(target, n.NameExpr))
        cx.reassigned.update(name.node for name in names if not name.is_new_def)


def declared_type(symbol: n.SymbolNode) -> Ty:
    return convert(symbol.type) if isinstance(symbol, n.Var) else CALLABLE


def find(cx: Context, symbol: n.SymbolNode) -> Variable:
    owner: Context | None = cx
    while owner and symbol not in owner.variables and symbol not in owner.symbols:
        owner = owner.parent
    owner = owner or cx
    if symbol not in owner.variables:
        ty = slots.held(cx.facts, Slot(symbol), declared_type(symbol))
        create(owner, symbol, ty, owner.boxes)
    return owner.variables[symbol]


def create(cx: Context, symbol: n.SymbolNode, ty: Ty, boxes: list[Line], first: str = "null") -> Variable:
    boxed = cx.facts.ask("boxed", symbol)
    local = cx.new_local(symbol.name, list_of(ANY) if boxed else ty, temporary=False)
    if boxed:
        boxes.append(Line(f"[{first}]", cx.line, assigns=local))
    cx.variables[symbol] = Variable(local, ty, cx, boxed)
    return cx.variables[symbol]


def add_parameter(cx: Context, symbol: n.SymbolNode, ty: Ty) -> Local:
    local = cx.new_local(symbol.name, ty, temporary=False, declare=False)
    if cx.facts.ask("boxed", symbol):
        create(cx, symbol, ty, cx.boxes, local.mark)
    else:
        cx.variables[symbol] = Variable(local, ty, cx, boxed=False)
    cx.variables[symbol].assigned = True
    return local


def open_comprehension(cx: Context, targets: Iterable[n.Expression], *, lazy: bool = False) -> None:
    """Each run of a comprehension has variables of its own."""
    for target in syntax.leaves(targets):
        if isinstance(target, n.NameExpr) and target.node:
            ty = slots.held(cx.facts, Slot(target.node), declared_type(target.node))
            create(cx, target.node, ty, cx.lines).assigned_in_loop = not lazy


def read(cx: Context, symbol: n.SymbolNode) -> Code:
    variable = find(cx, symbol)
    reader: Context | None = cx
    while reader and reader is not variable.owner:
        if not reader.is_transient:
            variable.captured = True
            if isinstance(symbol, n.FuncDef) and not reader.is_inner_function:
                cx.facts.tell("inner functions escape", variable.owner.body)
            # The engine logs an error when a lambda has captured an object that is then freed.
            if (
                variable.assigned_in_loop
                or not variable.assigned
                or annotations.may_be_freed(cx.unit, variable.ty)
            ):
                cx.facts.tell("boxed", symbol)
        reader = reader.parent
    if variable.boxed:
        return Code(f"{variable.local.mark}[0]", variable.ty)
    alive = variable.owner is cx and variable.assigned and variable.holds_new
    natural = variable.natural and variable.ty == INT and not cx.facts.ask("assigned again", symbol)
    stable = symbol not in cx.volatile
    return Code(variable.local.mark, variable.ty, stable=stable, natural=natural, alive=alive)


def note_assignment(cx: Context, symbol: n.SymbolNode) -> Variable:
    variable = find(cx, symbol)
    if variable.captured or variable.owner is not cx:
        cx.facts.tell("boxed", symbol)
    if variable.natural:
        cx.facts.tell("assigned again", symbol)
    variable.assigned = True
    variable.holds_new = False
    variable.assigned_in_loop |= bool(cx.break_flags)
    return variable


def write(cx: Context, symbol: n.SymbolNode, code: Code) -> None:
    is_first = not find(cx, symbol).assigned
    variable = note_assignment(cx, symbol)
    variable.holds_new = (
        is_first and symbol not in cx.reassigned and code.alive and not cx.may_outlive_objects
    )
    variable.natural = is_first and symbol not in cx.reassigned and code.natural
    code = flows.store(cx, code, declared_type(symbol), Slot(symbol))
    if variable.boxed:
        cx.emit(f"{variable.local.mark}[0] = {code.text}")
    elif code.text != variable.local.mark:
        cx.assign(variable.local, code.text)
