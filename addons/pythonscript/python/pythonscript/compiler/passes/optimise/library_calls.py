"""Specialises calls of the standard library for the arguments that they are given."""

from dataclasses import replace

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.stdlib import is_deque
from pythonscript.compiler.model.types import ANY, BOOL, FLOAT, INT, NUMBER, STR, Ty, list_of
from pythonscript.compiler.passes.optimise.containers import is_plain
from pythonscript.compiler.passes.optimise.rewriter import Rewriter
from pythonscript.compiler.passes.uses import is_read_once

_NESTED_LOOPS = {("combinations", 2), ("product", 2), ("product", 3)}
_BISECTIONS = ("bisect_left", "bisect_right", "bisect", "insort_left", "insort_right", "insort")


def specialise(rewriter: Rewriter, node: Expr) -> Expr | None:
    if isinstance(node, ir.MethodCall):
        return _method(rewriter, node)
    if isinstance(node, ir.New) and is_deque(node.ty):
        return _deque(rewriter, node)
    if isinstance(node, ir.Call) and isinstance(node.callee, ir.Global) and node.callee.namespace:
        callee = rewriter.definitions.only_callee(node, rewriter.function)
        return _function(rewriter, node) if callee and callee.is_library else None
    return None


def _function(rewriter: Rewriter, node: ir.Call) -> Expr | None:
    match node:
        case ir.Call(ir.Global("combinations"), [items, ir.Const(value=int(size))]):
            return _as_nested_loops(rewriter, node, [items], size)
        case ir.Call(ir.Global("product"), [ir.TupleLiteral(pools)]):
            return _as_nested_loops(rewriter, node, list(pools), len(pools))
        case ir.Call(ir.Global("product"), [ir.TupleLiteral([pool]), ir.Const(value=int(size))]):
            if pool.ty.kind in ("list", "tuple", "range", "str") and ("product", size) in _NESTED_LOOPS:
                return _as_nested_loops(rewriter, node, [pool], size)
        case ir.Call(ir.Global("islice") as function, [items, ir.TupleLiteral([stop])]) if stop.ty == INT:
            return rewriter.apply(ir.call(replace(function, name="_islice_to"), [items, stop], node.ty, True))
        case ir.Call(ir.Global("chain") as function, [ir.TupleLiteral([_, _] as parts)]):
            return ir.call(replace(function, name="_chain_of_2"), parts, node.ty, True)
        case ir.Call(ir.Global("count") as function, bounds) if all(each.ty == INT for each in bounds):
            return replace(node, callee=replace(function, name="_count_ints"))
        case ir.Call(
            ir.Global("nlargest" | "nsmallest"), [size, ir.Primitive(ty=Ty("iterator")) as items, *key]
        ):
            if size.constant and not any(each.effects for each in key):
                return _function(rewriter, replace(node, arguments=(size, _listed(rewriter, items), *key)))
        case ir.Call(
            ir.Global("nlargest" | "nsmallest" as name), [size, ir.Expr(ty=Ty("list")) as items, *key]
        ):
            return _first_in_order(rewriter, size, items, *key, is_reversed=name == "nlargest").typed(node.ty)
        case ir.Call(ir.Global(name), [items, item]) if name in _BISECTIONS and items.ty.kind == "list":
            types = {items.ty.item, item.ty}
            if types == {STR} or types <= {INT, FLOAT, NUMBER}:
                return _bisected(rewriter, name, items, item)
    return None


def _first_in_order(
    rewriter: Rewriter, size: Expr, items: Expr, key: Expr = ir.NULL, *, is_reversed: bool
) -> Expr:
    size, reverse = rewriter.reusable(size), ir.literal(is_reversed)
    if ir.is_null(key) and is_plain(items.ty.item):
        ordered = ir.primitive("PyLists.sorted_natively", [items, reverse], items.ty)
    else:
        ordered = rewriter.apply(
            ir.primitive("PyLists.sorted", [items, key, reverse], items.ty, effects=True)
        )
    stop = size if size.natural else ir.native("maxi", [size, ir.literal(0)], INT)
    return ir.primitive("PyLists.slice", [rewriter.reusable(ordered), ir.NULL, stop], items.ty)


def _deque(rewriter: Rewriter, node: ir.New) -> Expr | None:
    match node.arguments:
        case [ir.Primitive(ty=Ty("iterator")) as items, *limit] if all(map(_is_a_limit, limit)):
            return ir.with_operands(node, [_listed(rewriter, items), *limit, node.cls])
    return None


def _is_a_limit(maxlen: Expr) -> bool:
    """It is neither refused nor changed while the items are made."""
    return maxlen.constant and (maxlen.natural or ir.is_null(maxlen))


def _method(rewriter: Rewriter, node: ir.MethodCall) -> Expr | None:
    match node:
        case ir.MethodCall(deque, "__getitem__", [ir.Expr(value=0 | -1) as at]) if at.constant:
            if is_deque(deque.ty):
                return rewriter.apply(ir.method(deque, "_tail" if at.value else "_head", [], node.ty, True))
        case ir.MethodCall(deque, "__getitem__", [at]) if at.natural and is_deque(deque.ty):
            return rewriter.apply(replace(node, name="_nth"))
        case ir.MethodCall(deque, "rotate", [] | [ir.Expr(value=1 | -1, constant=True)] as steps):
            if is_deque(deque.ty):
                name = "_turn_left" if steps and steps[0].value == -1 else "_turn_right"
                return rewriter.apply(ir.void(ir.method(deque, name)))
        case ir.MethodCall(deque, "rotate", [steps]) if is_deque(deque.ty) and steps.ty == INT:
            is_left = isinstance(steps, ir.Unary) and steps.operator == "-"
            turn = ("_turn_left_by", steps.operands()) if is_left else ("_turn_right_by", [steps])
            return rewriter.apply(ir.void(ir.method(deque, *turn))) if rewriter.is_hot else None
        case ir.MethodCall(deque, "extend", [items]) if is_deque(deque.ty) and items.ty.kind == "list":
            return rewriter.apply(replace(node, name="_extend_by_list"))
        case ir.MethodCall(deque, "extend", [ir.Expr(ty=Ty("tuple")) as items]) if is_deque(deque.ty):
            listed = items.plain.typed(list_of(items.ty.item))
            return rewriter.apply(replace(node, name="_extend_by_list", arguments=(listed,)))
        case ir.MethodCall(deque, "extend", [ir.Primitive(ty=Ty("iterator")) as items]) if is_deque(deque.ty):
            return _append_each(rewriter, *map(rewriter.reusable, (items, deque)))
        case ir.MethodCall(ir.LocalRef(local) as items, "next", [ir.ListLiteral([default])]) if (
            items.ty.kind == "iterator" and _is_asked_once(local, rewriter.scope)
        ):
            return _first(rewriter, items, default, node.ty) if rewriter.is_hot else None
        case ir.MethodCall(iterator, "next", default) if iterator.ty.kind == "iterator" and rewriter.is_hot:
            return _next(rewriter, iterator, default).typed(node.ty)
    return None


def _append_each(rewriter: Rewriter, items: Expr, target: Expr) -> Expr:
    item = rewriter.new_local("item", items.ty.item)
    step = ir.Eval(ir.void(ir.method(target, "append", [item])), line=rewriter.line)
    rewriter.add(ir.For(item.local, items, rewriter.block([step], is_loop=True)))
    rewriter.may_fuse = True
    return ir.NOTHING


def _next(rewriter: Rewriter, iterator: Expr, default: tuple[Expr, ...]) -> Expr:
    """Spares one of two calls."""
    if not all(isinstance(each, ir.ListLiteral) and each.items[0].constant for each in default):
        default = tuple(map(rewriter.reusable, default))
    iterator = rewriter.reusable(iterator)
    otherwise = ir.method(iterator, "exhausted", default, effects=True)
    return ir.choice(
        ir.method(iterator, "advance", [], BOOL, True), ir.field(iterator, "value"), otherwise, ANY
    )


def _is_asked_once(local: ir.Local, scope: ir.Scope) -> bool:
    loops = (each for each in ir.walk(*scope.body) if isinstance(each, ir.For | ir.While))
    is_own = local in scope.locals and is_read_once(local, scope)
    return is_own and all(ir.walk(loop).count(local) != 1 for loop in loops)


def _first(rewriter: Rewriter, items: Expr, default: Expr, ty: Ty) -> Expr:
    """By a loop, which may be fused with them."""
    first, item = rewriter.new_local("first", ty), rewriter.new_local("item", items.ty.item)
    first.local.is_opaque = True
    rewriter.add(ir.Assign(first, default))
    taking = [ir.Assign(first, item, line=rewriter.line), ir.Break(line=rewriter.line)]
    rewriter.add(ir.For(item.local, items, taking))
    rewriter.may_fuse = True
    return first


def _listed(rewriter: Rewriter, items: Expr) -> Expr:
    """By a loop, which may be fused with them."""
    items = rewriter.reusable(items)
    made = rewriter.temporary(ir.array([], list_of(items.ty.item)), ir.NativeType("Array"))
    _append_each(rewriter, items, made)
    return made


def _as_nested_loops(rewriter: Rewriter, call: ir.Call, pools: list[Expr], size: int) -> Expr | None:
    function = call.callee
    assert isinstance(function, ir.Global)
    if (function.name, size) not in _NESTED_LOOPS:
        return None
    if function.name == "product" and len(pools) < size:
        pools = [rewriter.reusable(pools[0])] * size
    return rewriter.apply(
        ir.call(replace(function, name=f"_{function.name}_of_{size}"), pools, call.ty, True)
    )


def _bisected(rewriter: Rewriter, name: str, items: Expr, item: Expr) -> Expr:
    """The engine's search makes the same comparisons."""
    items, item = rewriter.reusable(items), rewriter.reusable(item)
    place = ir.method(items, "bsearch", [item, ir.literal(name.endswith("left"))], INT)
    return place if name.startswith("bisect") else ir.void(ir.method(items, "insert", [place, item]))
