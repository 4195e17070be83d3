"""Has `groupby` give each group as a whole list, where nothing can tell that its items were read early.

A lazy group is an object, and costs several calls for each item.
"""

from dataclasses import replace

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import list_of
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions

_GUARD = {frozenset({"builtins.StopIteration"})}
_OF_LOCALS = (ir.Const, ir.LocalRef, ir.Unary, ir.Binary, ir.ListLiteral)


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
    if reader not in loop.body:
        return reader if is_settled and _is_quiet(loop.body, function, may_read=True) else None
    return (
        reader
        if _is_quiet(loop.body[2 : loop.body.index(reader) + 1], function, may_read=is_settled)
        else None
    )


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


def _is_quiet(statements: list[ir.Stmt], function: Definition, *, may_read: bool) -> bool:
    """Whether they run to their end and change only locals, and lists that the compiler has just made."""
    own = {each.local for each in function.nodes[ir.Assign] if isinstance(each.value, ir.ListLiteral)}
    for node in ir.walk(*statements):
        match node:
            case ir.MethodCall(ir.LocalRef(local), "append") if local.is_temporary and local in own:
                pass
            case ir.Assign(target) if not isinstance(target, ir.LocalRef):
                return False
            case ir.For(items=items) if items.ty.kind == "iterator" and not isinstance(items, ir.LocalRef):
                return False
            case Expr():
                if node.purity is ir.Purity.IMPURE or not (may_read or isinstance(node, _OF_LOCALS)):
                    return False
            case ir.Stmt() if not isinstance(node, ir.Assign | ir.Eval | ir.If | ir.Branch | ir.For):
                return False
    loops = [node for node in ir.walk(*statements) if isinstance(node, ir.For)]
    return sum(loop.items.ty.kind not in ("list", "tuple", "str") for loop in loops) == 1
