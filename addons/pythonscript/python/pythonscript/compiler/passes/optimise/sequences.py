"""Uses the engine's own methods on lists and strings, where the types prove that they agree with Python."""

from collections.abc import Callable
from dataclasses import replace
from string import ascii_letters, ascii_lowercase, ascii_uppercase, digits

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import BOOL, FLOAT, INT, NUMBER, STR, Ty
from pythonscript.compiler.passes.optimise.fast_paths import Path, guarded, packed_pieces
from pythonscript.compiler.passes.optimise.rewriter import Rewriter

_ARRAY = ir.NativeType("Array")
_MOST_REPEATS = 8
_MOST_OPTIONS = 6
_CHARACTERS = {
    "PyText.isalnum": ascii_letters + digits,
    "PyText.isalpha": ascii_letters,
    "PyText.isdigit": digits,
    "PyText.islower": ascii_lowercase,
    "PyText.isupper": ascii_uppercase,
}
"""Those of ASCII that pass each test."""


def expand(rewriter: Rewriter, node: Expr) -> Expr | None:
    if rewriter.is_hot and isinstance(node, ir.Binary) and node.operator in ("in", "not in"):
        return _among_a_few(rewriter, node)
    if rewriter.is_hot and isinstance(node, ir.MethodCall) and node.name == "append_array":
        return _appended(rewriter, node)
    if not rewriter.is_hot or not isinstance(node, ir.Primitive):
        return None
    match node.name, node.arguments:
        case "PyText.slice" | "PyLists.slice", [items, start, stop, ir.Expr(value=-1)]:
            return _reversed(rewriter, items) if ir.is_null(start) and ir.is_null(stop) else None
        case "PyText.slice", [text, ir.Expr(value=int(start)), ir.Expr(value=int(stop))] if stop < 0 <= start:
            return _trimmed(text, start, -stop) if text.ty == STR and start - stop < 2**30 else None
        case "PyFlags.contains", [bits, part]:
            bits, part = map(rewriter.reusable, (bits, part))
            return ir.binary(ir.binary(bits, "&", part, INT), "==", part)
        case "PyLists.repeat", [ir.ListLiteral([item]), times] if times.ty == INT:
            return _repeated(rewriter, item, times).typed(node.ty)
        case "PyLists.place", [items, _] if items.ty.kind == "list":
            return replace(_if_found(rewriter, node, lambda _, at: at).typed(INT), natural=node.natural)
        case "PyLists.erase", [items, _] if items.ty.kind == "list" and rewriter.is_discarded:
            return _if_found(rewriter, node, lambda held, at: ir.void(ir.method(held, "remove_at", [at])))
        case "PyValues.each", [items] if items.ty.kind in ("list", "tuple"):
            return items
        case "PyLists.of", [items] if items.ty.kind in ("list", "tuple") and not packed_pieces(items):
            copy = rewriter.temporary(ir.array([], node.ty), _ARRAY)
            rewriter.add(ir.Eval(ir.void(ir.method(copy, "append_array", [items]))))
            return copy
        case "PyLists.of", [text] if text.ty == STR:
            pieces = ir.method(text, "split", [ir.literal(""), ir.literal(False)])
            return ir.native("Array", [pieces], node.ty)
        case "PyLists.insert", [items, ir.Const(value=0), item] if not item.effects:
            return ir.void(ir.method(items, "push_front", [item]))
        case "PyLists.extreme", [items, is_greatest] if items.ty.kind == "list" and items.ty.item in (
            INT,
            STR,
        ):
            name = "max" if is_greatest.value else "min"
            return guarded(rewriter, node, lambda held, _: ([held], ir.method(held, name)))
        case "PyLists.extreme", [items, is_greatest] if items.ty.kind == "list" and items.ty.item in (
            FLOAT,
            NUMBER,
        ):
            return _extreme_number(rewriter, node, rewriter.reusable(items), is_greatest)
        case "PyLists.extreme", [items, is_greatest, key, ir.ListLiteral([default])] if ir.is_null(key):
            if items.ty.kind == "list" and items.ty.item == default.ty == INT:
                items, default = map(rewriter.reusable, (items, default))
                return ir.choice(
                    items, ir.method(items, "max" if is_greatest.value else "min", [], INT), default, INT
                )
        case "PyLists.sorted_natively", [items] if items.ty.kind in ("list", "set"):
            copy = rewriter.temporary(_copy_of(items), _ARRAY)
            rewriter.add(ir.Eval(ir.void(ir.method(copy, "sort"))))
            return copy.typed(node.ty)
        case "PyText.isdigit", [text] if text.ty == STR and not text.constant:
            text = rewriter.reusable(text)
            is_word = ir.method(text, "is_valid_ascii_identifier", [], BOOL)
            return ir.joined(
                "and", [ir.negated(is_word), _classified(rewriter, ir.with_operands(node, [text]), node.name)]
            )
        case name, [text] if name in _CHARACTERS and text.ty == STR:
            return _classified(rewriter, node, name)
    return None


def _if_found(rewriter: Rewriter, search: Expr, use: Callable[[Expr, Expr], Expr]) -> Expr:
    """`use` is given the list and the item's place. The call is kept to raise the error."""
    items, item = map(rewriter.reusable, search.operands())
    at = rewriter.temporary(ir.method(items, "find", [item], INT))
    is_found = ir.binary(at, ">=", ir.literal(0))
    return ir.choice(is_found, use(items, at), ir.with_operands(search, [items, item]), search.ty)


def _copy_of(items: Expr) -> Expr:
    """A list that nothing else holds."""
    if ir.is_primitive(items, "PyLists.of") or packed_pieces(items):
        return items
    return ir.method(items, "duplicate" if items.ty.kind == "list" else "keys")


def _classified(rewriter: Rewriter, test: Expr, name: str) -> Expr:
    return guarded(rewriter, test, lambda held: _is_among(held, _CHARACTERS[name])) or test


def _among_a_few(rewriter: Rewriter, test: ir.Binary) -> Expr | None:
    """`a in (b, c)`, without building the tuple."""
    options = test.right.operands() if isinstance(test.right, ir.ListLiteral) else ()
    are_alike = test.left.ty in (INT, STR) and all(each.ty == test.left.ty for each in options)
    if not are_alike or not 0 < len(options) <= _MOST_OPTIONS:
        return None
    sought, *held = map(rewriter.reusable, (test.left, *options))
    found = ir.joined("or", [ir.binary(sought, "==", each) for each in held])
    return found if test.operator == "in" else ir.negated(found)


def _appended(rewriter: Rewriter, call: ir.MethodCall) -> Expr | None:
    """`items += [a, b]`, without building the list."""
    match call:
        case ir.MethodCall(ir.Expr(ty=Ty("list")), _, [ir.ListLiteral([_] | [_, _] as added)]):
            *held, items = map(rewriter.reusable, (*added, call.receiver))
            for item in held:
                rewriter.add(ir.Eval(ir.void(ir.method(items, "append", [item]))))
            return ir.NOTHING
    return None


def _extreme_number(rewriter: Rewriter, call: Expr, items: Expr, is_greatest: Expr) -> Expr:
    """The engine rounds a large int to compare it with a float."""
    found = rewriter.temporary(ir.method(items, "max" if is_greatest.value else "min"))
    is_small = ir.binary(ir.native("absf", [found], FLOAT), "<", ir.literal(9e15))
    otherwise = ir.with_operands(call, [items, is_greatest])
    return ir.choice(ir.joined("and", [items, is_small]), found.typed(call.ty), otherwise, call.ty)


def _reversed(rewriter: Rewriter, items: Expr) -> Expr | None:
    if items.ty == STR:
        return ir.method(items, "reverse", [], STR)
    if items.ty.kind != "list":
        return None
    copy = rewriter.temporary(ir.method(items, "duplicate", [], items.ty), _ARRAY)
    rewriter.add(ir.Eval(ir.void(ir.method(copy, "reverse"))))
    return copy


def _trimmed(text: Expr, first: int, last: int) -> Expr:
    """Without so many characters at each end."""
    text = ir.method(text, "left", [ir.literal(-last)], STR)
    return ir.method(text, "substr", [ir.literal(first)], STR) if first else text


def _repeated(rewriter: Rewriter, item: Expr, times: Expr) -> Expr:
    item = rewriter.reusable(item)
    if isinstance(times, ir.Const) and isinstance(times.value, int) and times.value <= _MOST_REPEATS:
        return ir.array([item] * times.value)
    size = rewriter.reusable(times if times.natural else ir.native("maxi", [times, ir.literal(0)], INT))
    made = rewriter.temporary(ir.array([]), _ARRAY)
    rewriter.add(ir.Eval(ir.void(ir.method(made, "resize", [size]))))
    rewriter.add(ir.Eval(ir.void(ir.method(made, "fill", [item]))))
    return made


def _is_among(text: Expr, characters: str) -> Path:
    is_single = ir.binary(ir.method(text, "length", [], INT), "==", ir.literal(1))
    is_ascii = ir.binary(text, "<", ir.literal("\x80"))
    return [is_single, is_ascii], ir.binary(text, "in", ir.literal(characters), BOOL)
