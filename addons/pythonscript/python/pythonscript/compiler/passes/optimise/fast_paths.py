"""Does the usual case of a support function in line, and calls it only for the others."""

from collections.abc import Callable
from dataclasses import replace
from math import inf

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import BOOL, FLOAT, INT, STR
from pythonscript.compiler.passes.optimise.rewriter import Rewriter

Path = tuple[list[Expr], Expr] | None
"""The tests for the usual case, and its result. The operands given for it may be mentioned freely."""

_ZERO = ir.literal(0)
_LONGEST = ir.literal(2**30)
"""The engine takes a bound past the end for the end, if it fits in 32 bits."""
_LARGEST_COUNT = 2**31
_EXACT = ir.literal(2**53)
_LONGEST_RUN = ir.literal(64)
_SPACE = ir.PrimitiveRef("Py.SPACE", ty=STR, purity=ir.Purity.STABLE)


def expand(rewriter: Rewriter, node: Expr) -> Expr | None:
    if not rewriter.is_hot or not isinstance(node, ir.Primitive | ir.Binary | ir.Call | ir.Index):
        return None
    match node:
        case ir.Call(ir.Global("posmod", None), [left, right]) | ir.Binary(left, "%", right):
            if (
                left.ty == INT
                and type(right.value) is int
                and right.value > 0
                and right.value.bit_count() == 1
            ):
                return replace(ir.binary(left, "&", ir.literal(right.value - 1), INT), natural=node.natural)
            if isinstance(node, ir.Call) and right.natural and right.value and _estimate(left) < 2**63:
                return replace(ir.binary(left, "%", right, INT), natural=True)
        case ir.Binary(
            ir.Call(ir.Global("int", None), [ir.Binary(ir.LocalRef() as x, ">", ir.Const(value=0))]),
            "-",
            ir.Call(ir.Global("int", None), [ir.Binary(again, "<", ir.Const(value=0))]),
        ) if x.ty == INT and ir.same(x, again):
            return ir.native("signi", [x], INT)
        case ir.Primitive("PyNumbers.mod", [turn, ir.MethodCall(items, "size" | "length")]) if (
            size := _constant_size(items)
        ) and not turn.constant:
            return rewriter.apply(replace(ir.native("posmod", [turn, ir.literal(size)], INT), natural=True))
        case ir.Primitive("PyNumbers.power", [base, ir.Expr(value=2)]):
            base = rewriter.reusable(base)
            return ir.binary(base, "*", base, node.ty)
        case ir.Primitive("PyNumbers.fpower", [_, ir.Expr(value=int(exponent) | float(exponent))]) if (
            0 < exponent <= 8
        ):
            return guarded(rewriter, _of_float(rewriter, node), _power)
        case ir.Primitive("PyNumbers.ffloormod"):
            return guarded(rewriter, _of_float(rewriter, node), _float_mod)
        case ir.Primitive(name, [_]) if name in _FLOAT_PATHS:
            return guarded(rewriter, _of_float(rewriter, node), _FLOAT_PATHS[name])
        case ir.Call(ir.Global("len", None), [items]) if items.ty.kind in ("list", "tuple", "str"):
            return replace(_size(items), natural=True)
        case ir.Primitive("PyValues.larger" | "PyValues.smaller", [first, second]):
            first, second = rewriter.reusable(first), rewriter.reusable(second)
            rewriter.ignore("incompatible_ternary")
            is_second = ir.binary(second, ">" if node.name.endswith("larger") else "<", first)
            return ir.choice(is_second, second, first, node.ty)
        case ir.Primitive("PyLists.sized", [items, size]) if pieces := packed_pieces(items):
            held = rewriter.temporary(pieces.typed(node.ty), ir.NativeType("PackedStringArray"))
            rewriter.ignore("incompatible_ternary")
            return guarded(rewriter, ir.with_operands(node, [held, size]), _sized)
        case ir.Index(items) if pieces := packed_pieces(items):
            return replace(node, base=pieces.typed(items.ty))
        case ir.Call(ir.Global("maxi", None), [low, ir.Call(ir.Global("mini", None), [high, number])]):
            return _clamped(node, number, low, high)
        case ir.Call(ir.Global("mini", None), [high, ir.Call(ir.Global("maxi", None), [low, number])]):
            return _clamped(node, number, low, high)
        case ir.Primitive() if node.name in _PATHS:
            rewriter.ignore(*["integer_division"] * node.name.endswith("floordiv"))
            return guarded(rewriter, node, _PATHS[node.name])
    return None


def guarded(rewriter: Rewriter, node: Expr, path: Callable[..., Path]) -> Expr | None:
    """The path is given the operands, and is asked twice: first only to see whether there is one."""
    if all(each.constant for each in node.operands()) or path(*node.operands()) is None:
        return None  # The parser would work out the usual case, and object if it failed.
    operands = [rewriter.reusable(each) for each in node.operands()]
    found = path(*operands)
    assert found is not None
    tests, usual = [test for test in found[0] if test.value is not True], found[1].typed(node.ty)
    if not tests:
        return usual
    either = ir.choice(ir.joined("and", tests), usual, ir.with_operands(node, operands), node.ty)
    return replace(either, natural=node.natural)


def packed_pieces(items: Expr) -> Expr | None:
    """A `split()` before it is made a list, which unpacking does not need."""
    match items:
        case ir.Call(
            ir.Global("Array"), [ir.MethodCall(name="split") | ir.Primitive("PyText.words") as pieces]
        ):
            return pieces
    return None


def _clamped(node: Expr, number: Expr, low: Expr, high: Expr) -> Expr | None:
    if not (low.constant and high.constant and holds(low, "<=", high).value):
        return None
    return replace(ir.native("clampi", [number, low, high], node.ty), natural=node.natural)


def _of_float(rewriter: Rewriter, node: Expr) -> Expr:
    """With its first operand converted once, as its parameter would have been."""
    first, *rest = node.operands()
    if first.ty == FLOAT or first.constant:
        return node
    return ir.with_operands(node, [rewriter.temporary(first.typed(FLOAT)), *rest])


def _estimate(number: Expr) -> float:
    """How large a sum or a product of counts may get. Infinite if it may be negative.

    One that could overflow must not count as positive, so that its remainder stays within its range.
    """
    match number:
        case ir.Binary(left, "+", right) if number.value is None:
            return _estimate(left) + _estimate(right)
        case ir.Binary(left, "*", right) if number.value is None:
            return max(_estimate(left), 1) * max(_estimate(right), 1)
        case ir.Expr(natural=True, value=int(value)):
            return value
    return _LARGEST_COUNT if number.natural else inf


def holds(left: Expr, operator: str, right: Expr) -> Expr:
    """`left < right` or `left <= right`, which is a literal where that is known to be true."""
    first, second = left.value, 0 if right.natural and right.value is None else right.value
    if first == 0 and operator == "<=" and _estimate(right) < 2**63:
        return ir.literal(True)
    if not isinstance(first, int | float) or not isinstance(second, int | float):
        return ir.binary(left, operator, right)
    is_true = first < second or (first == second and operator == "<=")
    return ir.literal(True) if is_true else ir.binary(left, operator, right)


def _magnitude(x: Expr) -> Expr:
    return ir.native("absf", [x], FLOAT)


def _is_divisor(right: Expr) -> bool:
    return right.value != 0


def _mod(left: Expr, right: Expr) -> Path:
    is_positive = right if right.natural and right.value is None else holds(_ZERO, "<", right)
    return ([is_positive], ir.native("posmod", [left, right])) if _is_divisor(right) else None


def _float_mod(left: Expr, right: Expr) -> Path:
    return [holds(_ZERO, "<", left), holds(_ZERO, "<", right)], ir.native("fmod", [left, right])


def _floordiv(left: Expr, right: Expr) -> Path:
    if not left.ty == right.ty == INT or not _is_divisor(right):
        return None
    return [holds(_ZERO, "<=", left), holds(_ZERO, "<", right)], ir.binary(left, "/", right)


def _div(left: Expr, right: Expr) -> Path:
    if not _is_divisor(right):
        return None
    tests = [holds(_ZERO, "<", right)]
    tests += [] if right.natural else [holds(right, "<", _EXACT)]
    tests += [] if left.natural else [holds(ir.native("absi", [left], INT), "<", _EXACT)]
    return tests, ir.binary(ir.convert(left, FLOAT), "/", right)


def _fdiv(left: Expr, right: Expr) -> Path:
    dividend = left if FLOAT in (left.ty, right.ty) else ir.convert(left, FLOAT)
    is_nonzero = right if right.value is None else ir.literal(True)
    return ([is_nonzero], ir.binary(dividend, "/", right)) if _is_divisor(right) else None


def _power(x: Expr, exponent: Expr) -> Path:
    is_root = isinstance(exponent.value, float) and exponent.value < 1
    tests = [holds(ir.literal(0.0), "<", x), *[holds(x, "<", ir.literal(1e30))] * (not is_root)]
    return tests, ir.native("pow", [x, exponent])


def _round(x: Expr) -> Path:
    """Only a half rounds otherwise in the engine."""
    error = _magnitude(ir.binary(x, "-", ir.native("roundi", [x], INT), FLOAT))
    return [holds(error, "<", ir.literal(0.5)), holds(x, "<", ir.literal(9e18))], ir.native("roundi", [x])


def _to_int(function: str) -> Callable[[Expr], Path]:
    return lambda x: ([holds(_magnitude(x), "<", ir.literal(9e18))], ir.native(function, [x]))


def _size(items: Expr) -> Expr:
    return ir.method(items, "length" if items.ty.kind == "str" else "size", [], INT)


def _constant_size(items: Expr) -> int | None:
    if isinstance(items.value, str):
        return len(items.value)
    return len(items.ty.args) if items.ty.kind == "tuple" and items.ty.fixed and items.stable else None


def _slice(items: Expr, start: Expr = ir.NULL, stop: Expr = ir.NULL, step: Expr | None = None) -> Path:
    start = _ZERO if ir.is_null(start) else start
    if step and items.ty.kind == "list" and start.ty == step.ty == INT and ir.is_null(stop):
        tests = [holds(_ZERO, "<=", start), holds(start, "<=", _LONGEST)]
        tests += [holds(_ZERO, "<", step), holds(step, "<=", _LONGEST)]
        is_backward = isinstance(step.value, int) and step.value <= 0
        return None if is_backward else (tests, ir.method(items, "slice", [start, _LONGEST, step]))
    if (
        step
        or items.ty.kind not in ("list", "tuple", "str")
        or start.ty != INT
        or (stop.ty != INT and not ir.is_null(stop))
    ):
        return None
    bounds = [start] if ir.is_null(stop) else [start, stop]
    tests = [holds(low, "<=", high) for low, high in zip([_ZERO, *bounds], [*bounds, _LONGEST], strict=True)]
    if isinstance(start.value, int) and isinstance(stop.value, int) and stop.value < 0 <= start.value:
        if items.ty.kind == "str":
            return None
        tests = [holds(ir.literal(min(start.value - stop.value, 2**53)), "<=", _size(items))]
    if items.ty.kind == "list":
        return tests, ir.method(items, "slice", bounds)
    if items.ty.kind == "tuple":
        return tests, ir.primitive("Py.tuple", [ir.method(items, "slice", bounds)])
    lengths = [end if start.value == 0 else ir.binary(end, "-", start, INT) for end in bounds[1:]]
    return tests, ir.method(items, "substr", [start, *lengths])


def _pop(items: Expr, at: Expr | None = None) -> Path:
    end = "back" if at is None or at.value == -1 else "front" if at.value == 0 else ""
    if at is None or end:
        return [items], ir.method(items, f"pop_{end}", effects=True)
    is_within = [holds(_ZERO, "<=", at), ir.binary(at, "<", _size(items))]
    return (is_within, ir.method(items, "pop_at", [at], effects=True)) if at.ty == INT else None


def _push_to_runs(front: Expr, rest: Expr, item: Expr) -> Path:
    tests = [ir.negated(rest), ir.binary(_size(front), "<", _LONGEST_RUN)]
    return tests, ir.void(ir.method(front, "insert", [ir.method(front, "bsearch", [item], INT), item]))


def _pop_from_runs(front: Expr, rest: Expr) -> Path:
    return [ir.binary(_size(front), ">", ir.literal(1))], ir.method(front, "pop_front", effects=True)


def _split(text: Expr, separator: Expr = ir.NULL, most: Expr | None = None) -> Path:
    if text.ty == STR and ir.is_null(separator) and not most:
        return [], ir.native("Array", [ir.primitive("PyText.words", [text])])
    is_usual = (
        text.ty == STR and separator.value and most and isinstance(most.value, int) and 0 < most.value < 2**30
    )
    pieces = ir.method(text, "split", [separator, ir.literal(True), most or _ZERO])
    return ([], ir.native("Array", [pieces])) if is_usual else None


def _parse_int(text: Expr, base: Expr | None = None) -> Path:
    tests = [holds(_size(text), "<", ir.literal(19)), ir.method(text, "is_valid_int", [], BOOL)]
    return None if base or text.ty != STR else (tests, ir.method(text, "to_int"))


def _sized(items: Expr, size: Expr, starred: Expr | None = None) -> Path:
    return [ir.binary(_size(items), ">=" if starred else "==", size)], items


def _changed_case(name: str, is_plain: Callable[[Expr], list[Expr]]) -> Callable[[Expr], Path]:
    return lambda text: (is_plain(text), ir.method(text, name, [], STR))


def _ord(text: Expr) -> Path:
    is_single = ir.binary(_size(text), "==", ir.literal(1))
    return ([is_single], ir.method(text, "unicode_at", [_ZERO])) if text.ty == STR else None


def _is_not_empty(text: Expr) -> Expr:
    return ir.literal(True) if text.value else ir.binary(text, "!=", ir.literal(""))


def _search(name: str, is_plain: Callable[[Expr, Expr], Expr]) -> Callable[..., Path]:
    def path(text: Expr, part: Expr, *bounds: Expr) -> Path:
        is_usual = text.ty == part.ty == STR and not bounds
        return ([is_plain(text, part)], ir.method(text, name, [part])) if is_usual else None

    return path


def _replace(text: Expr, old: Expr, new: Expr, count: Expr | None = None) -> Path:
    is_usual = text.ty == old.ty == new.ty == STR and not count
    return ([_is_not_empty(old)], ir.method(text, "replace", [old, new])) if is_usual else None


def _strip(text: Expr, letters: Expr = ir.NULL) -> Path:
    letters = _SPACE if ir.is_null(letters) else letters
    if letters.ty != STR:
        return None
    return [], ir.method(ir.method(text, "lstrip", [letters], STR), "rstrip", [letters])


_FLOAT_PATHS: dict[str, Callable[..., Path]] = {
    "PyNumbers.exp_": lambda x: ([holds(x, "<", ir.literal(700.0))], ir.native("exp", [x])),
    "PyNumbers.log_": lambda x: ([holds(ir.literal(0.0), "<", x)], ir.native("log", [x])),
    "PyNumbers.round_": _round,
    "PyNumbers.sqrt_": lambda x: ([holds(ir.literal(0.0), "<=", x)], ir.native("sqrt", [x])),
}
_PATHS: dict[str, Callable[..., Path]] = {
    "PyLists.pop": _pop,
    "PyLists.sized": _sized,
    "PyLists.slice": _slice,
    "PyNumbers.ceil_": _to_int("ceili"),
    "PyNumbers.div": _div,
    "PyNumbers.fdiv": _fdiv,
    "PyNumbers.floor_": _to_int("floori"),
    "PyNumbers.floordiv": _floordiv,
    "PyNumbers.mod": _mod,
    "PyNumbers.parse_int": _parse_int,
    "PyNumbers.to_int": _to_int("int"),
    "PyRuns.pop": _pop_from_runs,
    "PyRuns.push": _push_to_runs,
    "PyText.chr": lambda code: (
        [holds(_ZERO, "<", code), holds(code, "<", ir.literal(0xD800))],
        ir.native("char", [code]),
    ),
    "PyText.contains": lambda text, part: (
        [],
        ir.joined("or", [ir.binary(part, "in", text), ir.binary(part, "==", ir.literal(""))]),
    ),
    "PyText.count": _search("count", lambda text, part: _is_not_empty(part)),
    "PyText.endswith": _search("ends_with", lambda text, part: _is_not_empty(part)),
    "PyText.find": _search("find", lambda text, part: _is_not_empty(part)),
    "PyText.index": _search("find", lambda text, part: ir.binary(part, "in", text)),
    "PyText.lower": _changed_case(
        "to_lower", lambda text: [ir.binary(ir.literal(each), "not in", text) for each in "Σİ"]
    ),
    "PyText.ord_": _ord,
    "PyText.repeat": lambda text, times: ([holds(_ZERO, "<=", times)], ir.method(text, "repeat", [times])),
    "PyText.replace": _replace,
    "PyText.slice": _slice,
    "PyText.split": _split,
    "PyText.startswith": _search("begins_with", lambda text, part: _is_not_empty(part)),
    "PyText.strip": _strip,
    "PyText.upper": _changed_case(
        "to_upper", lambda text: [ir.method(text, "is_valid_ascii_identifier", [], BOOL)]
    ),
}
