"""`==`, `<`, `in` and `is`, alone or chained."""

from functools import partial

from mypy import nodes as n
from mypy.operators import op_methods, reverse_op_methods

from pythonscript.compiler.emit.code import NULL, Code, binary, call, derived, joined, literal, negated
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.program import is_mortal
from pythonscript.compiler.model.types import ANY, BOOL, FLOAT, INT, NUMBER, Ty
from pythonscript.compiler.refusals import Unsupported

from . import enums, expressions, keys, logic, loops, operators, sets, type_tests
from .context import Context


def lower(cx: Context, expression: n.ComparisonExpr) -> Code:
    first, second = expression.operands[:2]
    if len(expression.operators) == 1:
        operator = expression.operators[0]
        if code := type_tests.exact_type_test(cx, first, operator, second):
            return code
        if operator in ("in", "not in"):
            return _membership(cx, first, operator, second)
    return _chain(cx, expression.operands, expression.operators)


def _chain(cx: Context, operands: list[n.Expression], symbols: list[str]) -> Code:
    left, right = cx.ordered(
        [
            partial(expressions.unnarrowed, cx, o)
            if symbols[0] in ("==", "!=", "is", "is not")
            else partial(expressions.value, cx, o)
            for o in operands[:2]
        ]
    )
    if len(symbols) == 1:
        return compare(cx, left, symbols[0], right)
    is_quiet = all(isinstance(o, n.NameExpr | n.IntExpr | n.FloatExpr) for o in operands[2:])
    lines, right = cx.aside(lambda: cx.reusable(right) if is_quiet else cx.hold(right))
    left, right = cx.sequence([([], left), (lines, right)])
    rest = cx.aside(partial(_chain, cx, [cx.given(right), *operands[2:]], symbols[1:]))
    return logic.short_circuit(cx, compare(cx, left, symbols[0], right), "and", *rest)


def compare(cx: Context, left: Code, operator: str, right: Code) -> Code:
    if operator in ("==", "!="):
        return equal(cx, left, right, negate=operator == "!=")
    if operator in ("is", "is not"):
        return _identical(left, right, negate=operator == "is not")
    if operator in ("in", "not in"):
        return contains(cx, right, left, negate=operator == "not in")
    return _order(cx, left, operator, right)


def _maybe_not(test: Code, negate: bool) -> Code:
    return negated(test) if negate else test


def _native_equal(left: Code, right: Code, negate: bool) -> Code:
    return binary(left.plain, "!=" if negate else "==", right.plain, BOOL)


def is_none(code: Code, *, negate: bool = False) -> Code:
    if is_mortal(code.ty) or code.ty.has("any"):
        return _maybe_not(call("PyValues.is_none", [code], BOOL), negate)
    return _native_equal(code, NULL, negate)


def _identical(left: Code, right: Code, *, negate: bool) -> Code:
    if left.text == "null" or right.text == "null":
        return is_none(right if left.text == "null" else left, negate=negate)
    plain = ("int", "float", "str", "bytes", "tuple", "value", "callable")
    if all(
        any(o.kind in plain and not (o.info and o.info.is_enum) for o in c.ty.options) for c in (left, right)
    ):
        raise Unsupported(f"whether two `{left.ty}` values are one object differs between runtimes", "Use ==")
    if is_mortal(left.ty) and is_mortal(right.ty) and left.ty.kind == right.ty.kind == "union":
        return _maybe_not(call("PyValues.same", [left, right], BOOL), negate)
    ty = left.ty.solid
    if ty == right.ty.solid and ty.kind in ("object", "int", "str", "bool") and not is_mortal(ty):
        return _native_equal(left, right, negate)
    return _maybe_not(call("is_same", [left, right], BOOL), negate)


def _may_round(left: Code, right: Code) -> bool:
    """GDScript turns an int into a float to compare the two, which is inexact past 2**53."""
    small = any(
        c.natural or (isinstance(c.value, int | float) and abs(c.value) < 2**53) for c in (left, right)
    )
    return {left.ty, right.ty} == {INT, FLOAT} and not small


def _numbers(left: Code, operator: str, right: Code) -> Code:
    if not left.ty == right.ty == BOOL or operator not in ("==", "!="):
        left, right = operators.number(left), operators.number(right)
    if not _may_round(left, right):
        return binary(left, operator, right, BOOL)
    if left.ty == INT:
        return binary(call("PyNumbers.compare", [left, right], FLOAT), operator, literal(0), BOOL)
    return binary(literal(0), operator, call("PyNumbers.compare", [right, left], FLOAT), BOOL)


def equal(cx: Context, left: Code, right: Code, *, negate: bool = False) -> Code:
    if left.ty.is_number and right.ty.is_number:
        if left.ty == FLOAT:
            left, right = cx.sequence([([], left), ([], right)], any_order=_may_round(left, right))
        return _numbers(left, "!=" if negate else "==", right)
    if left.ty.has("view") or right.ty.has("view"):
        left, right = sets.as_set(cx, left), sets.as_set(cx, right)
    a, b = left.ty.solid, right.ty.solid
    if {a.kind, b.kind} == {"range", "tuple"}:
        raise Unsupported("a range is compared with a tuple", "Convert it with tuple(...)")
    is_same_kind = a.kind == b.kind and a.kind != "union" and (a.kind != "value" or a.info is b.info)
    if is_same_kind and a.kind == "object" and keys.is_exact(cx, a, b):
        return _identical(left, right, negate=negate)
    if is_same_kind and (keys.is_exact(cx, a, b) or (a.kind == "set" and keys.is_exact(cx, a.item, b.item))):
        return _native_equal(left, right, negate)
    if a in (INT, FLOAT, NUMBER) and b in (INT, FLOAT, NUMBER):
        return _native_equal(left, right, negate)
    return _maybe_not(call("PyValues.eq", [left, right], BOOL, effects=_runs_own_code(cx, a)), negate)


def _runs_own_code(cx: Context, ty: Ty) -> bool:
    return ty.kind == "object" and ty.info is not None and cx.program.may_define(ty.info, "__eq__")


def _order(cx: Context, left: Code, operator: str, right: Code) -> Code:
    if left.ty.is_number and right.ty.is_number:
        if left.ty == FLOAT:
            left, right = cx.sequence([([], left), ([], right)], any_order=_may_round(left, right))
        return _numbers(left, operator, right)
    if left.ty.kind == right.ty.kind and left.ty.kind in ("str", "value"):
        return binary(left, operator, right, BOOL)
    if left.ty.has("view") or right.ty.has("view"):
        left, right = sets.as_set(cx, left), sets.as_set(cx, right)
    method = op_methods[operator]
    for receiver, name, other in ((left, method, right), (right, reverse_op_methods[method], left)):
        info = receiver.ty.info
        if info and cx.program.defines(info, name) and not info[name].plugin_generated:
            if receiver is right:
                other, receiver = cx.sequence([([], left), ([], right)], any_order=True)
            return operators.special_method(cx, receiver, name, other)
    if operator in (">", ">="):
        right, left = cx.sequence([([], left), ([], right)], any_order=True)
    return call("PyValues.less", [left, right, *([literal(True)] if "=" in operator else [])], BOOL)


def _membership(cx: Context, item: n.Expression, operator: str, container: n.Expression) -> Code:
    negate = operator == "not in"
    if syntax.callee_name(container) == "builtins.range" and cx.type_of(item).kind == "int":
        assert isinstance(container, n.CallExpr)
        if len(container.args) < 3 and len(syntax.positionals(container)) == len(container.args):
            codes = cx.ordered(expressions.later(cx, item, *container.args), any_order=True)
            value, *bounds = (cx.hold(operators.number(code)) for code in codes)
            low = bounds[0] if len(bounds) == 2 else literal(0)
            return _maybe_not(
                joined("and", [binary(low, "<=", value, BOOL), binary(value, "<", bounds[-1], BOOL)]), negate
            )
    if isinstance(container, n.SetExpr):
        container = n.TupleExpr(container.items)
    owner, part = loops.dict_view(cx, container)
    lower = partial(loops.array_of, cx, container) if part == "values" else None
    whole = lower or partial(expressions.value, cx, owner if part == "keys" else container)
    value, collection = cx.ordered([partial(expressions.unnarrowed, cx, item), whole])
    return contains(cx, collection, value, negate=negate)


def contains(cx: Context, collection: Code, item: Code, *, negate: bool = False) -> Code:
    if collection.ty.kind == "class" and collection.ty.info and collection.ty.info.is_enum:
        collection = enums.members(cx, collection.ty.info)
    ty = collection.ty
    operator = "not in" if negate else "in"
    is_exact = keys.is_exact(cx, ty.item, item.ty)
    if ty.kind in ("list", "tuple", "range", "dict", "set") and is_exact:
        return binary(item.plain, operator, collection.plain, BOOL)
    if ty.is_packed or (ty.kind == "bytes" and item.ty.is_number) or (ty.kind == "str" and item.value):
        return binary(operators.number(item), operator, collection, BOOL)
    item, collection = cx.sequence([([], item), ([], collection)], any_order=True)
    if ty.kind in ("dict", "set"):
        collection, key = keys.key_in(cx, collection, item)
        return binary(key, operator, collection, BOOL)
    if ty.kind == "str":
        test = call("PyText.contains", [collection, item], BOOL)
    elif ty.kind == "bytes":
        test = derived(
            f"PyText.on_bytes(PyText.contains, [{collection.text}, {item.text}])", BOOL, [collection, item]
        )
    elif ty.kind == "object" and ty.info and cx.program.defines(ty.info, "__contains__"):
        test = operators.special_method(cx, collection, "__contains__", item)
    else:
        test = call(
            "PyValues.contains",
            [collection.plain, item],
            BOOL,
            effects=ty.has("iterator", "object") or ty == ANY,
        )
    return _maybe_not(test, negate)
