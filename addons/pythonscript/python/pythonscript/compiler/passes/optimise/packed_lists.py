"""Holds a list of strings in a PackedStringArray, if it never leaves its variable.

The engine's `split` gives one and its `join` takes one, and converting costs more than either.
"""

from collections import Counter
from collections.abc import Iterator

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import INT, STR, list_of
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.fast_paths import Path, guarded, packed_pieces
from pythonscript.compiler.passes.optimise.rewriter import Rewriter
from pythonscript.compiler.passes.uses import count_mentions

_PACKED = ir.NativeType("PackedStringArray")
_STRINGS = list_of(STR)
_RARE_SPACE = ir.PrimitiveRef("Py.RARE_SPACE", ty=STR, purity=ir.Purity.STABLE)


def pack_lists(scope: ir.Scope) -> None:
    statements = (each for block in ir.blocks(scope.body) for each in block)
    stores = [
        each for each in statements if isinstance(each, ir.Assign) and each.local and _is_new(each.value)
    ]
    if not stores:
        return
    nodes = ir.walk(*scope.body)
    alike = Counter(ir.local_of(each) for node in nodes for each in _blind_uses(node))
    alike.update(each.local for each in stores)
    gainers = {
        ir.local_of(node.arguments[0]) for node in nodes if isinstance(node, ir.MethodCall) and _is_join(node)
    }
    gainers.update(each.local for each in stores if packed_pieces(each.value))
    captured = ir.walk(*(node for node in nodes if isinstance(node, ir.Lambda)))
    targets = (node.target for node in nodes if isinstance(node, ir.Assign) and node.value.ty != STR)
    others = {*captured, *(ir.local_of(each.base) for each in targets if isinstance(each, ir.Index))}
    mentions = count_mentions(nodes)
    packed = {each for each in scope.locals if each in gainers - others and alike[each] == mentions[each]}
    for local in packed:
        local.annotation = _PACKED
    for store in (each for each in stores if each.local in packed):
        made = ir.native(_PACKED.name, [store.value] if store.value.operands() else [])
        store.value = (packed_pieces(store.value) or made).typed(_STRINGS)


def split_in_line(definitions: Definitions, function: Definition, scope: ir.Scope, *, is_hot: bool) -> None:
    """The usual case of `split()`. It comes last, since other rules look for the call."""
    calls = (node for each in (function, *function.absorbed) for node in each.nodes[ir.Primitive])
    if any(node.name in ("PyText.split", "PyText.words") for node in calls):
        Rewriter(definitions, function, scope, [_expand]).run(is_hot=is_hot)


def _expand(rewriter: Rewriter, node: Expr) -> Expr | None:
    match node:
        case ir.Primitive("PyText.words", [text]) if rewriter.is_hot and text.ty == STR:
            return guarded(rewriter, node, _words)
    return None


def _words(text: Expr) -> Path:
    kept = ir.method(text, "remove_chars", [_RARE_SPACE], STR)
    has_only_spaces = ir.binary(ir.method(kept, "length", [], INT), "==", ir.method(text, "length", [], INT))
    return [has_only_spaces], ir.method(text, "split", [ir.literal(" "), ir.literal(False)])


def _is_new(items: Expr) -> bool:
    if isinstance(items, ir.ListLiteral):
        return items.ty.kind == "list" and all(each.ty == STR for each in items.items)
    return packed_pieces(items) is not None


def _is_join(call: ir.MethodCall) -> bool:
    return call.name == "join" and call.receiver.ty == STR


def _blind_uses(node: ir.Node) -> Iterator[Expr]:
    """Its operands that would do as well if they were packed."""
    match node:
        case ir.MethodCall(_, _, [ir.MethodCall(items, "slice", [_])]) if _is_join(node):
            yield items
        case ir.MethodCall(_, _, [items]) if _is_join(node):
            yield items
        case ir.MethodCall(items, "append", [item]) if item.ty == STR:
            yield items
        case ir.MethodCall(items, "size" | "is_empty") | ir.Index(items):
            yield items
        case ir.For(_, items) | ir.Branch(Expr() as items):
            yield items
