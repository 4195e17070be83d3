"""Reports an int that passes 64 bits. It runs only for a debug build, and changes no result.

Wrapping round is right where only the low bits are kept, as in `(seed * A + C) & MASK`, and is no error.
"""

from dataclasses import replace
from itertools import pairwise

from pythonscript.compiler import ir
from pythonscript.compiler.model.types import FLOAT

_CHECKED = {"+": "plus", "-": "minus", "*": "times", "<<": "shifted"}
_KEEPS_LOW_BITS = ("+", "-", "*", "&", "|", "^")
"""The low bits of the result depend only on those of the operands."""


def check_overflow(script: ir.Script) -> None:
    nodes = ir.walk(script.body)
    masked = {part for node in nodes if (inner := _masked_operand(node)) for part in _low_bits_of(inner)}
    for scope in (node for node in nodes if isinstance(node, ir.Function | ir.Lambda)):
        for block in ir.blocks(scope.body):
            for statement, following in pairwise(block):
                if isinstance(statement, ir.Assign) and _masks(following, statement.target):
                    masked.update(_low_bits_of(statement.value))
    ir.rewrite(script.body, _checked, skip=masked)


def _masked_operand(node: ir.Node) -> ir.Expr | None:
    match node:
        case ir.Binary(operator="&"):
            return node.left if _is_mask(node.right) else node.right if _is_mask(node.left) else None
        case ir.Call(callee=ir.Global(name="posmod"), arguments=[operand, ir.Expr(value=int(modulus))]):
            return operand if modulus.bit_count() == 1 else None
    return None


def _is_mask(value: ir.Expr) -> bool:
    return value.natural or (isinstance(value.value, int) and value.value >= 0)


def _masks(statement: ir.Stmt, target: ir.Expr) -> bool:
    """Whether it is `target &= MASK`."""
    if not isinstance(statement, ir.Assign) or not ir.same(statement.target, target):
        return False
    operand = _masked_operand(statement.value)
    return operand is not None and ir.same(operand, target)


def _low_bits_of(value: ir.Expr) -> list[ir.Expr]:
    """The operations in it whose high bits do not matter, if its own do not."""
    match value:
        case ir.Binary(operator="<<"):
            return [value, *_low_bits_of(value.left)]
        case ir.Binary() if value.operator in _KEEPS_LOW_BITS:
            return [value, *_low_bits_of(value.left), *_low_bits_of(value.right)]
        case ir.Unary(operator="-" | "~"):
            return [value, *_low_bits_of(value.operand)]
        case ir.Primitive(name="PyNumbers.lshift"):
            return _low_bits_of(value.arguments[0])
    return []


def _may_be_int(value: ir.Expr) -> bool:
    return (value.ty.is_number and value.ty != FLOAT) or value.ty.kind == "any"


def _checked(node: ir.Expr) -> ir.Expr:
    if node.constant or node.natural or not _may_be_int(node):
        return node
    match node:
        case ir.Binary(left, operator, right) if (
            operator in _CHECKED and _may_be_int(left) and _may_be_int(right)
        ):
            is_small = operator in "+-" and left.natural and right.natural
            return node if is_small else _call(node, _CHECKED[operator], left, right)
        case ir.Unary("-", operand) if not operand.natural:
            return replace(node, operand=_call(operand, "negatable", operand))
        case ir.Call(ir.Global("absi" | "abs"), [operand]) if not operand.natural:
            return replace(node, arguments=(_call(operand, "negatable", operand),))
    return node


def _call(original: ir.Expr, name: str, *operands: ir.Expr) -> ir.Expr:
    return ir.primitive(f"PyOverflow.{name}", operands, original.ty)
