"""Replaces a call of a small function by its body. A call costs the engine as much as eight additions."""

from collections.abc import Callable

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.exits import Exit, without_exits
from pythonscript.compiler.passes.optimise.rewriter import Rewriter, annotation_of
from pythonscript.compiler.passes.optimise.splicing import Splice, is_a_deque_step, replace_statements

_MOST_NODES = 130
_FEW_NODES = 20
"""A copy of so few is hardly longer than the call."""
_MOST_FIELDS = 3
"""A method reaches its own object's fields for nothing, and its copy in another class does not."""


class Inliner:
    def __init__(self, prepare: Callable[[Definition], bool]) -> None:
        self._prepare = prepare

    def expand(self, rewriter: Rewriter, node: Expr) -> Expr | None:
        if not isinstance(node, ir.Call | ir.MethodCall | ir.Field):
            return None
        may_fuse = node.ty.kind == "iterator" or _is_given_a_new_iterator(node)
        if not (rewriter.is_hot or may_fuse):
            return None
        call = rewriter.definitions.as_call(node, rewriter.function)
        if _is_unusual_case(call, rewriter.function):
            return None
        callee = rewriter.definitions.only_callee(call, rewriter.function)
        if callee and self._prepare(callee) and _is_worth_it(call, callee, rewriter):
            splice = Splice(call, callee, rewriter.function, rewriter.scope)
            splice.may_lose_frame = rewriter.is_handled
            if splice.is_possible(callee.code.body):
                rewriter.may_fuse |= may_fuse
                return _inlined(rewriter, splice)
        return None if call is node else call


def _is_given_a_new_iterator(call: Expr) -> bool:
    """Once it is inlined, a loop over that may be fused."""
    arguments = call.arguments if isinstance(call, ir.Call | ir.MethodCall) else ()
    return any(isinstance(each, ir.CALLS) and each.ty.kind == "iterator" for each in arguments)


def _is_unusual_case(call: Expr, caller: Definition) -> bool:
    """A method of the library keeps that in a private one, so that it is itself small enough to inline."""
    if not caller.is_library or not isinstance(call, ir.MethodCall):
        return False
    return call.implicit and call.name.startswith("_") and not call.name.endswith("__")


def _is_worth_it(call: Expr, callee: Definition, rewriter: Rewriter) -> bool:
    if callee.has(ir.StartGenerator):
        return False
    if is_a_deque_step(call) or (callee.is_library and callee.code.name.startswith("_turn_")):
        return True
    if callee.is_library and call.ty.kind == "iterator":
        return True  # It only starts a generator, which may then be fused.
    nodes = [node for node in ir.walk(*callee.code.body) if isinstance(node, Expr | ir.Stmt)]
    may_fuse = _is_given_a_new_iterator(call) and callee.has(ir.For)
    if len(nodes) > _MOST_NODES * (2 if may_fuse else 1):
        return False
    is_justified = may_fuse or len(nodes) <= _FEW_NODES or rewriter.loops + callee.is_library > 1
    is_justified |= rewriter.function.is_of_heapq
    if not is_justified and any(_takes_long(node, callee, rewriter.definitions) for node in nodes):
        return False
    if not isinstance(call, ir.MethodCall) or isinstance(call.receiver, ir.SelfRef):
        return True
    info = callee.cls.ty.info
    if info and info.has_base("godot.Object"):
        return False  # It may have been freed, or given another script.
    has_loop = any(isinstance(node, ir.For | ir.While) for node in nodes)
    own = [node for node in nodes if isinstance(node, ir.SelfRef)]
    if has_loop:
        return not own
    fields = [node.name for node in nodes if isinstance(node, ir.Field) and ir.is_self(node.owner)]
    is_formula = len(fields) == len(own) and not any(
        isinstance(node, Expr) and node.effects for node in nodes
    )
    return len(set(fields) if is_formula else own) <= _MOST_FIELDS


def _takes_long(node: ir.Node, function: Definition, definitions: Definitions) -> bool:
    """So long that sparing the function's own call gains little."""
    return isinstance(node, ir.For | ir.While) or bool(definitions.callees(node, function))


def _inlined(rewriter: Rewriter, splice: Splice) -> Expr:
    code, ty = splice.callee.code, splice.call.ty
    rewriter.statements += splice.bindings(rewriter.line, is_immediate=True)
    body = splice.body(code.body, rewriter.line)
    returns = [each for block in ir.blocks(body) for each in block if isinstance(each, ir.Return)]
    if len(returns) == 1 and returns[0] is body[-1] and (value := returns[0].value):
        # GDScript checks what it can of a typed value's use, so the copy's type must be the result's.
        is_same_type = value.ty == ty and code.result == annotation_of(ty) != ir.VARIANT
        if is_same_type and not value.constant and not value.late:
            rewriter.statements += body[:-1]
            return value
    result = (
        None if code.result == ir.VOID else rewriter.new_local("result", ty, splice.annotation(code.result))
    )
    if isinstance(result, ir.LocalRef):
        result.local.is_opaque = True

    def leave(statement: ir.Stmt) -> list[ir.Stmt] | None:
        if not isinstance(statement, ir.Return):
            return None
        kept = [ir.Assign(result, statement.value or ir.NULL, line=statement.line)] if result else []
        return [*kept, Exit(splice, line=statement.line)]

    replace_statements(body, leave)
    rewriter.statements += without_exits(body, splice, rewriter.scope)
    return result or ir.NULL
