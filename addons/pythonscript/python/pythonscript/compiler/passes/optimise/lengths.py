"""`math.hypot` of two numbers, in line, and rounded as CPython rounds it."""

from functools import reduce

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import FLOAT
from pythonscript.compiler.passes.optimise.rewriter import Rewriter

_COMPARISONS = ("<", "<=", ">", ">=")


def compare_roughly(rewriter: Rewriter, node: Expr) -> Expr | None:
    """The last bits matter to a comparison only when it is very close."""
    if not (rewriter.is_hot and isinstance(node, ir.Binary) and node.operator in _COMPARISONS):
        return None
    if node.right.ty.kind not in ("int", "float") or not (sides := _sides(rewriter, node.left)):
        return None
    limit = rewriter.reusable(node.right)
    length = rewriter.temporary(_rough(*sides))
    # An infinite or NaN length fails this too, and the added part covers one that has underflowed.
    margin = _of("*", _of("+", length, ir.literal(1.0)), ir.literal(2.0**-30))
    is_clear = ir.binary(ir.native("absf", [_of("-", length, limit)], FLOAT), ">", margin)
    rewriter.if_(ir.negated(is_clear), [ir.Assign(length, _slowly(*sides))])
    return ir.binary(length, node.operator, limit)


def measure_exactly(rewriter: Rewriter, node: Expr) -> Expr | None:
    """Rounded to one grid of 26 bits, the sides and a first root have exact squares.

    What they leave out corrects the root to within 2**-70 of it, which nearly always settles its last bit.
    """
    if not rewriter.is_hot or not (sides := _sides(rewriter, node)):
        return None
    x, y = sides
    root = rewriter.temporary(_rough(x, y))
    grid = rewriter.temporary(_of("*", root, ir.literal(2.0**29)))
    high_x, high_y, high = (rewriter.temporary(_of("-", _of("+", each, grid), grid)) for each in (x, y, root))
    highs = _of("-", _squares(high_x, high_y), _of("*", high, high))
    lows = _of("+", *(_of("*", _of("-", *each), _of("+", *each)) for each in ((x, high_x), (y, high_y))))
    rest = rewriter.temporary(_of("/", _of("+", highs, lows), _of("+", high, root)))
    # The added part covers a root so small that its square has lost bits.
    doubt = rewriter.temporary(_of("+", _of("*", root, ir.literal(2.0**-70)), ir.literal(2.0**-380)))
    length = rewriter.temporary(_of("+", high, _of("+", rest, doubt)))
    is_open = ir.binary(length, "!=", _of("+", high, _of("-", rest, doubt)))
    otherwise = ir.choice(ir.joined("or", [x, y]), _slowly(x, y), ir.literal(0.0), FLOAT)
    rewriter.if_(is_open, [ir.Assign(length, otherwise)])
    return length


def _sides(rewriter: Rewriter, call: Expr) -> list[Expr]:
    match call:
        case ir.Primitive("PyNumbers.hypot", [ir.ListLiteral([_, _] as sides)]):
            return [_in_a_float(rewriter, side) for side in sides]
    return []


def _in_a_float(rewriter: Rewriter, side: Expr) -> Expr:
    is_at_hand = isinstance(side, ir.LocalRef) and side.stable and side.local.annotation.name == "float"
    return side if is_at_hand else rewriter.temporary(side.typed(FLOAT))


def _of(operator: str, *operands: Expr) -> Expr:
    return reduce(lambda left, right: ir.binary(left, operator, right, FLOAT), operands)


def _squares(x: Expr, y: Expr) -> Expr:
    return _of("+", _of("*", x, x), _of("*", y, y))


def _rough(x: Expr, y: Expr) -> Expr:
    return ir.native("sqrt", [_squares(x, y)], FLOAT)


def _slowly(x: Expr, y: Expr) -> Expr:
    """In a call that no rule here takes for one of two sides."""
    return ir.primitive("PyNumbers.hypot", [ir.array([x, y, ir.literal(0.0)])], FLOAT)
