"""Has `groupby` give each group as a whole list, where nothing can tell that its items were read early.

A lazy group is an object, and costs several calls for each item.
"""

from dataclasses import replace

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import list_of
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.splicing import replace_statements

_GUARD = {frozenset({"builtins.StopIteration"})}


def group_eagerly(definitions: Definitions, function: Definition) -> None:
    if not any(node.name == "groupby" for node in function.nodes[ir.Global]):
        return
    if any(each.final or {h.classes for h in each.handlers} != _GUARD for each in function.nodes[ir.Try]):
        return  # After an error it could see how far the loop had got.
    for loop in function.nodes[ir.For]:
        match loop.items:
            case ir.Call(ir.Global("groupby") as name, [_, *_]) as call:
                callee = definitions.only_callee(call, function)
                if callee and callee.is_library and (reader := _reader(loop, call, function)):
                    loop.items = replace(call, callee=replace(name, name="_grouped"))
                    reader.items = reader.items.typed(list_of(reader.items.ty.item))
                    replace_statements(loop.body, _copied_at_once)


def _copied_at_once(statement: ir.Stmt) -> list[ir.Stmt] | None:
    """For the loop of `list(group)`."""
    match statement:
        case ir.For(item, items, [ir.Eval(ir.MethodCall(ir.LocalRef() as made, "append", [added]))]):
            is_copy = ir.local_of(added) is item and item.is_temporary and made.local.is_temporary
            if is_copy and items.ty.kind == made.ty.kind == "list" and made.local is not ir.local_of(items):
                return [ir.Eval(ir.void(ir.method(made, "append_array", [items])), line=statement.line)]
    return None


def _reader(loop: ir.For, call: ir.Call, function: Definition) -> ir.For | None:
    """The only loop over the group."""
    uses = function.nodes[ir.Local]
    parts = [each for each in loop.body[:2] if isinstance(each, ir.Assign) and each.local]
    match [each.value for each in parts]:
        case [ir.Index(ir.LocalRef(loop.local)), ir.Index(ir.LocalRef(loop.local), ir.Const(value=1))]:
            group = parts[1].local
        case _:
            return None
    reader = _loop_over(loop.body, group)
    if not reader or uses.count(loop.local) != 3 or uses.count(group) != 2:
        return None
    source, *key = call.arguments
    is_settled = source.ty.kind in ("list", "tuple", "str") and all(map(_is_inert_key, key))
    if reader not in loop.body:  # What it leaves unread would be read only after the whole body.
        return reader if is_settled and _is_quiet(loop.body, reader, function) else None
    early = loop.body[2 : loop.body.index(reader) + 1]
    is_blind = all(_sees_no_change(node) for node in ir.walk(*early) if node is not reader)
    return reader if (is_settled or is_blind) and _is_quiet(early, reader, function) else None


def _loop_over(block: list[ir.Stmt], group: ir.Local | None) -> ir.For | None:
    for clause in ir.clauses(block):
        if isinstance(clause, ir.For) and ir.local_of(clause.items) is group:
            return clause
        if isinstance(clause, ir.Branch) and (found := _loop_over(clause.body, group)):
            return found
    return None


def _is_inert_key(key: Expr) -> bool:
    match key:
        case ir.Lambda(body=[ir.Return(Expr(effects=False))]):
            return True
    return ir.is_null(key)


def _is_quiet(statements: list[ir.Stmt], reader: ir.For, function: Definition) -> bool:
    """Whether they run to their end and change only locals, and lists that the compiler has just made."""
    own = {each.local for each in function.nodes[ir.Assign] if isinstance(each.value, ir.ListLiteral)}

    def is_quiet(node: ir.Node) -> bool:
        match node:
            case ir.MethodCall(ir.LocalRef(local), "append"):
                return local.is_temporary and local in own
            case Expr():
                return node.purity is not ir.Purity.IMPURE
            case ir.Assign():
                return isinstance(node.target, ir.LocalRef)
            case ir.For():
                return node is reader or node.items.ty.kind in ("list", "tuple", "str")
        return isinstance(node, ir.Eval | ir.If | ir.Branch) or not isinstance(node, ir.Stmt)

    return all(map(is_quiet, ir.walk(*statements)))


def _sees_no_change(node: ir.Node) -> bool:
    """Whether it reads nothing that getting the items, or their keys, could change."""
    if isinstance(node, Expr):
        is_append = isinstance(node, ir.MethodCall) and node.name == "append"
        return node.stable or is_append or isinstance(node, ir.ListLiteral)
    return not isinstance(node, ir.If | ir.For)
