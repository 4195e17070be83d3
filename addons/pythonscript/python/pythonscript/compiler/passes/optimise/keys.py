"""Runs the `key` lambda of `min`, `max` and a sort in a loop of the caller's own."""

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import ANY, BOOL, FLOAT, INT, NUMBER, STR, Ty, list_of
from pythonscript.compiler.passes.optimise.rewriter import Rewriter
from pythonscript.compiler.passes.optimise.splicing import Splice

KEY_POSITIONS = {"PyLists.extreme": 2, "PyLists.sorted": 1, "PyLists.sort": 1}
_ARRAY = ir.NativeType("Array")
_BLANK_RANKS = {"str": ir.literal(""), "tuple": ir.array([])}


def has_key(node: ir.Node) -> bool:
    return isinstance(node, ir.Primitive) and _key_of(node) is not None


def _key_of(node: ir.Primitive) -> tuple[ir.Local, Expr] | None:
    """The lambda's parameter and result, if the items are in an Array."""
    match node.arguments[KEY_POSITIONS.get(node.name, len(node.arguments)) :]:
        case [ir.Lambda([ir.Param(local, None, False)], [ir.Return(Expr() as rank)], []), *_]:
            is_closure = any(isinstance(each, ir.Lambda) for each in ir.walk(rank))
            return (
                (local, rank) if node.arguments[0].ty.kind in ("list", "tuple") and not is_closure else None
            )
    return None


def _named_key(rewriter: Rewriter, node: ir.Primitive) -> tuple[ir.Local, Expr] | None:
    """The same, for a function that is passed by name and only returns an expression."""
    match node.arguments[KEY_POSITIONS.get(node.name, len(node.arguments)) :]:
        case [ir.Global() as name, *_] if rewriter.is_hot and node.arguments[0].ty.kind in ("list", "tuple"):
            call = ir.call(name, [ir.NULL])
            callee = rewriter.definitions.only_callee(call, rewriter.function)
            if callee and len(callee.code.parameters) == len(callee.code.body) == 1:
                return _copied_key(rewriter, Splice(call, callee, rewriter.function, rewriter.scope))
    return None


def _copied_key(rewriter: Rewriter, splice: Splice) -> tuple[ir.Local, Expr] | None:
    body = splice.callee.code.body
    if not isinstance(body[0], ir.Return) or not splice.is_possible(body):
        return None
    match splice.bindings(rewriter.line, is_immediate=False), splice.body(body, rewriter.line):
        case [ir.Assign(ir.LocalRef(item))], [ir.Return(Expr() as rank)]:
            rewriter.scope.locals.remove(item)  # The loop adds it.
            return item, rank
    return None


def expand(rewriter: Rewriter, node: Expr) -> Expr | None:
    if not isinstance(node, ir.Primitive) or not (key := _key_of(node) or _named_key(rewriter, node)):
        return None
    if node.name != "PyLists.extreme":
        return _sorted(rewriter, node, *key)
    ty = key[1].ty
    is_number = ty.kind in ("int", "float") and not ty.maybe_bool and not ty.maybe_float
    if _is_native_row(key[1]):
        return _extreme(rewriter, node, key[0], ir.array(_columns(key[1]), ty))
    return _extreme(rewriter, node, *key) if is_number or ty == STR else None


def _is_native_row(key: Expr) -> bool:
    """Whether it is a tuple that the engine orders as Python does."""
    types = [item.ty for item in key.operands()]
    return isinstance(key, ir.TupleLiteral) and all(
        ty.kind in ("int", "str", "bool") and ty.is_exact for ty in types
    )


def _columns(row: Expr) -> list[Expr]:
    """A field that is annotated as a bool may hold an int, and the engine cannot compare the two."""
    return [ir.convert(each, INT) if each.ty == BOOL else each for each in row.operands()]


def _loop(rewriter: Rewriter, item: ir.Local, items: Expr, body: list[ir.Stmt]) -> None:
    item.is_temporary = True
    rewriter.scope.locals.append(item)
    rewriter.add(ir.For(item, items, rewriter.block(body, is_loop=True)))


def _extreme(rewriter: Rewriter, node: ir.Primitive, item: ir.Local, key: Expr) -> Expr:
    items, is_greatest, _, *default = node.arguments
    items, fallbacks = rewriter.reusable(items), [rewriter.reusable(each.operands()[0]) for each in default]
    best = rewriter.new_local("best", node.ty, ir.VARIANT)
    rank, best_rank = rewriter.new_local("rank", key.ty), rewriter.new_local("best_rank", key.ty)
    is_first = rewriter.temporary(ir.literal(True))
    rewriter.add(ir.Assign(best, ir.NULL))
    rewriter.add(ir.Assign(best_rank, _BLANK_RANKS.get(key.ty.kind, ir.literal(0))))
    is_better = ir.joined(
        "or", [is_first, ir.binary(rank, ">" if is_greatest.value else "<", best_rank, BOOL)]
    )
    with rewriter.into([ir.Assign(rank, key)]) as body:
        changes = [(best, ir.ref(item)), (best_rank, rank), (is_first, ir.literal(False))]
        rewriter.if_(is_better, [ir.Assign(target, value) for target, value in changes])
    _loop(rewriter, item, items, body)
    of_none = ir.primitive(node.name, [ir.array([], Ty("list")), is_greatest, ir.NULL], node.ty)
    rewriter.if_(is_first, [ir.Assign(best, fallbacks[0] if fallbacks else of_none)])
    return best


def _sorted(rewriter: Rewriter, node: ir.Primitive, item: ir.Local, key: Expr) -> Expr | None:
    items, _, *reverse = node.arguments
    is_in_place = node.name == "PyLists.sort"
    if is_in_place and not _is_plain(key.ty):
        return None  # If a comparison fails, the list must stay as it was.
    given, *reverse = map(rewriter.reusable, (items, *reverse))
    items = rewriter.temporary(ir.method(given, "duplicate", [], given.ty), _ARRAY) if key.effects else given
    ranks = rewriter.temporary(ir.array([], list_of(key.ty)), _ARRAY)
    place = ir.method(ranks, "size", [], INT)
    place = ir.unary("-", place, INT) if reverse and reverse[0].value else place
    is_settled, columns = all(isinstance(each, ir.Const) for each in reverse), _with_floats(key)
    ordered = ir.primitive("PyLists.by_rows", [items, ranks, *reverse], list_of(ANY), effects=True)
    steps: list[ir.Stmt] = []
    if is_settled and _is_native_row(key):
        rank = ir.array([*_columns(key), place])
    elif is_settled and columns:
        is_native = rewriter.temporary(ir.literal(True))
        with rewriter.into(steps):
            rank = ir.array([*(_column(rewriter, each, is_native) for each in columns), place])
        is_tuple = ir.literal(isinstance(key, ir.TupleLiteral))
        otherwise = ir.primitive("PyLists.by_odd_rows", [items, ranks, is_tuple, *reverse], ordered.ty, True)
        ordered = ir.choice(is_native, ordered, otherwise, ordered.ty)
    else:
        rank = key.plain if _is_plain(key.ty) else key
        ordered = ordered.with_fields({"name": "PyLists.by_ranks"})
    _loop(rewriter, item, items, [*steps, ir.Eval(ir.void(ir.method(ranks, "append", [rank])))])
    return ir.void(ir.method(given, "assign", [ordered])) if is_in_place else ordered.typed(node.ty)


def _with_floats(key: Expr) -> list[Expr]:
    """Its columns, if some are floats and the others are ordered by the engine as by Python."""
    columns = _columns(key) if isinstance(key, ir.TupleLiteral) else [key]
    types = {each.ty for each in columns}
    return columns if types <= {INT, STR, FLOAT, NUMBER} and types - {INT, STR} else []


def _column(rewriter: Rewriter, value: Expr, is_native: Expr) -> Expr:
    """The engine orders an int before any float, and cannot sort a NaN."""
    held = rewriter.temporary(value)
    if value.ty.kind == "float":
        held.local.is_opaque = True
        is_small = ir.binary(ir.native("absf", [held], FLOAT), "<", ir.literal(9e15))
        conversion = [] if value.ty == FLOAT else [ir.Assign(held, ir.convert(held, FLOAT))]
        rewriter.if_(ir.negated(is_small), [ir.Assign(is_native, ir.literal(False))], [*conversion])
    return held


def _is_plain(ty: Ty) -> bool:
    return all(map(_is_plain, ty.args)) if ty.kind == "tuple" and ty.fixed else ty.is_number or ty == STR
