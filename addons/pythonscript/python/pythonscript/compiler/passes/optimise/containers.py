"""Does in line what `Counter`, `deque`, sets and dicts would do by slower means, where the types allow."""

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.stdlib import is_deque, is_library_object
from pythonscript.compiler.model.types import ANY, BOOL, INT, STR, Ty, list_of
from pythonscript.compiler.passes.optimise.rewriter import Rewriter

_DICTIONARY = ir.NativeType("Dictionary")
_ENTRIES = Ty("dict", (ANY, ANY))
_EMPTY_SET = ir.PrimitiveRef("Py.EMPTY_SET", purity=ir.Purity.STABLE)
_MOST_MEMBERS = 4
_SIGNS = {"update": "+", "subtract": "-"}


def expand(rewriter: Rewriter, node: Expr) -> Expr | None:
    if not isinstance(node, ir.New | ir.MethodCall) and not (
        rewriter.is_hot and isinstance(node, ir.Primitive)
    ):
        return None
    match node:
        case ir.New(
            _, [ir.Primitive("PyDicts.View.new", [entries, ir.Const(value="values")]) as view, named]
        ):
            if _is_counter(node.ty) and entries.ty.kind == "dict":
                values = ir.method(entries, "values", [], list_of(view.ty.item))
                listed = ir.with_operands(node, [values, named, node.cls])
                return expand(rewriter, listed) or listed
        case ir.New(_, [items, ir.DictLiteral([])]) if _can_tally(node.ty, items):
            items = rewriter.reusable(items)
            made = rewriter.temporary(ir.with_operands(node, [ir.NULL, *node.operands()[1:]]))
            _tally(rewriter, made, "+", items)
            return made
        case ir.New(cls, [ir.Primitive("PyRange.new", bounds), *rest]) if is_deque(node.ty):
            return ir.with_operands(node, [ir.native("range", bounds, list_of(INT)), *rest, cls])
        case ir.MethodCall(counter, "update" | "subtract", [items] | [items, ir.DictLiteral([])]):
            if _can_tally(counter.ty, items):
                items = rewriter.reusable(items)
                _tally(rewriter, counter, _SIGNS[node.name], items)
                return ir.NOTHING
        case ir.MethodCall(counter, "most_common", [ir.Const(value=1)]) if _is_counter(counter.ty):
            return _commonest(rewriter, counter, node.ty) if rewriter.is_hot else None
        case ir.MethodCall(deque, "count" | "remove", [item]) if rewriter.is_hot and is_deque(deque.ty):
            if deque.ty.args == (item.ty,) and is_plain(item.ty):
                return _searched(rewriter, node.name, *map(rewriter.reusable, (item, deque)))
        case ir.Primitive("PySets.of", []):
            return _set_of(rewriter, (), node.ty)
        case ir.Primitive("PySets.of", [ir.ListLiteral(items)]) if len(items) <= _MOST_MEMBERS:
            return _set_of(rewriter, items, node.ty)
        case ir.Primitive("PyDicts.pop", [entries, *_]) if entries.ty.kind in ("dict", "set"):
            return _popped(rewriter, node)
        case ir.Primitive("PyLists.delete", [items, ir.Const(value=0) as at]) if items.ty.kind == "list":
            if isinstance(items, ir.ListLiteral):
                return None
            items = rewriter.reusable(items)
            removal = ir.void(ir.method(items, "remove_at", [at]))
            rewriter.if_(
                items, [ir.Eval(removal)], [ir.Eval(ir.with_operands(node, [ir.array([], items.ty), at]))]
            )
            return ir.NOTHING
        case ir.Primitive("PyLists.sorted", [ir.Primitive("PyDicts.items", [entries])]):
            if entries.ty.kind == "dict" and is_plain(entries.ty.item):  # Keys never tie.
                return ir.primitive("PyDicts.items", [entries, ir.literal(True)], node.ty)
    return None


def is_plain(ty: Ty) -> bool:
    """Whether the engine finds such values equal exactly when Python does."""
    return all(map(is_plain, ty.args)) if ty.kind == "tuple" and ty.fixed else ty in (INT, STR)


def _is_counter(ty: Ty) -> bool:
    return is_library_object(ty, "mappings.Counter")


def _can_tally(counter: Ty, items: Expr) -> bool:
    if not _is_counter(counter) or not counter.args or not is_plain(key := counter.args[0]):
        return False
    if _is_counter(items.ty):
        return items.ty.args[:1] == (key,)
    return items.ty.kind in ("list", "tuple", "str", "iterator") and items.ty.item == key


def _tally(rewriter: Rewriter, counter: Expr, sign: str, items: Expr) -> None:
    counts = rewriter.temporary(ir.field(counter, "_entries", _ENTRIES), _DICTIONARY)
    key, amount = rewriter.new_local("key", ANY), ir.literal(1)
    if _is_counter(items.ty):
        items = rewriter.temporary(ir.field(items, "_entries", _ENTRIES), _DICTIONARY)
        amount = ir.index(items, key)
    count = ir.binary(ir.method(counts, "get", [key, ir.literal(0)]), sign, amount, ANY)
    rewriter.may_fuse |= items.ty.kind == "iterator"
    rewriter.add(ir.For(key.local, items, [ir.Assign(ir.index(counts, key), count, line=rewriter.line)]))


def _commonest(rewriter: Rewriter, counter: Expr, ty: Ty) -> Expr:
    """`most_common(1)`, without a sort. Of equal counts, the engine too gives the first."""
    counts = rewriter.temporary(ir.field(counter, "_entries", _ENTRIES), _DICTIONARY)
    most = rewriter.temporary(ir.method(ir.method(counts, "values", [], list_of(INT)), "max"))
    first = ir.tuple_literal([ir.method(counts, "find_key", [most], ty.item.args[0]), most.typed(INT)])
    return ir.choice(counts, ir.array([first], ty), ir.array([], ty), ty)


def _searched(rewriter: Rewriter, method: str, item: Expr, deque: Expr) -> Expr:
    items = ir.method(deque, "_flat", [], list_of(item.ty), effects=True)
    if method == "count":
        return ir.method(items, "count", [item], INT)
    items = rewriter.temporary(items)
    at = rewriter.temporary(ir.method(items, "find", [item], INT))
    removal, failure = ir.method(items, "remove_at", [at]), ir.method(deque, method, [item])
    rewriter.if_(ir.binary(at, ">=", ir.literal(0)), [ir.Eval(ir.void(removal))], [ir.Eval(ir.void(failure))])
    return ir.NOTHING


def _set_of(rewriter: Rewriter, items: tuple[Expr, ...], ty: Ty) -> Expr:
    items = tuple(map(rewriter.reusable, items))
    made = rewriter.temporary(ir.method(_EMPTY_SET, "duplicate", [], ty), _DICTIONARY)
    for item in items:
        rewriter.add(ir.Assign(ir.index(made, item), ir.literal(True)))
    return made


def _popped(rewriter: Rewriter, call: ir.Primitive) -> Expr:
    entries, key, *default = map(rewriter.reusable, call.arguments)
    missing = (
        ir.index(default[0], 0) if default else ir.with_operands(call, [ir.dictionary([], entries.ty), key])
    )
    is_erased = ir.method(entries, "erase", [key], BOOL, effects=True)
    if rewriter.is_discarded:
        if default:
            return is_erased
        rewriter.if_(ir.negated(is_erased), [ir.Eval(missing)])
        return ir.NOTHING
    value = rewriter.temporary(ir.method(entries, "get", [key], call.ty), ir.VARIANT)
    rewriter.if_(ir.negated(is_erased), [ir.Assign(value, missing)])
    return value
