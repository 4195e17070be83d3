"""For a value of unknown type, tests for the likeliest types in line, and calls the library for the rest."""

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import ANY, BOOL, FLOAT, INT, NUMBER
from pythonscript.compiler.passes.optimise.rewriter import Rewriter

_OPERATORS = {"add": "+", "sub": "-", "mul": "*", "iadd": "+", "isub": "-", "imul": "*"}
_NUMBERS = (INT, FLOAT, NUMBER)


def expand(rewriter: Rewriter, node: Expr) -> Expr | None:
    if not rewriter.is_hot or not isinstance(node, ir.Primitive):
        return None
    match node.name, node.arguments:
        case "PyAny.operate", [left, ir.Const(value=str(name)) as method, right] if name in _OPERATORS:
            types = {left.ty, right.ty}.difference(_NUMBERS)
            if types != {ANY}:
                return None
            left, right = _held(rewriter, left), _held(rewriter, right)
            tests = [_is_any_of(each, "int", "float") for each in (left, right) if each.ty == ANY]
            usual = ir.binary(left, _OPERATORS[name], right, ANY)
            return _either(ir.joined("and", tests), usual, node, left, method, right)
        case "PyValues.eq", [left, right] if left.ty == right.ty == ANY:
            left, right = _held(rewriter, left), _held(rewriter, right)
            are_both = (
                ir.joined("and", [ir.is_type(left, name), ir.is_type(right, name)])
                for name in ("int", "String")
            )
            return _either(ir.joined("or", list(are_both)), ir.binary(left, "==", right), node, left, right)
        case "PyValues.number", [value] if value.ty == ANY:
            value = _held(rewriter, value)
            return ir.choice(
                ir.is_type(value, "bool"), ir.with_operands(node, [value]), value.typed(node.ty), node.ty
            )
        case "PyValues.truth", [value] if value.ty == ANY:
            value = _held(rewriter, value)
            return _either(_is_any_of(value, "bool", "int"), ir.Truth(value, ty=BOOL), node, value)
        case "PyValues.expect", [value, ir.Global("TYPE_INT") as wanted]:
            value = _held(rewriter, value.typed(ANY))
            return _either(ir.is_type(value, "int"), value, node.typed(INT), value, wanted)
        case "PyDicts.key", [entries, key]:
            entries, key = rewriter.reusable(entries), _held(rewriter, key.typed(ANY))
            is_settled = ir.joined("or", [ir.is_type(key, "String"), ir.binary(key, "in", entries)])
            return _either(is_settled, key, node, entries, key)
    return None


def _held(rewriter: Rewriter, value: Expr) -> Expr:
    """If its type is unknown, in a local of which GDScript assumes nothing, and so objects to no test."""
    if value.ty != ANY:
        return rewriter.reusable(value)
    if not (isinstance(value, ir.LocalRef) and value.stable and value.local.annotation == ir.VARIANT):
        value = rewriter.temporary(value, ir.VARIANT)
    assert isinstance(value, ir.LocalRef)
    value.local.is_opaque = True
    return value


def _is_any_of(value: Expr, *types: str) -> Expr:
    return ir.joined("or", [ir.is_type(value, name) for name in types])


def _either(test: Expr, usual: Expr, call: Expr, *operands: Expr) -> Expr:
    return ir.choice(test, usual.typed(call.ty), ir.with_operands(call, operands), call.ty)
