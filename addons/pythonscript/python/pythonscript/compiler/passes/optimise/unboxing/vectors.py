"""An unboxed pair, as `support/pairs.gd` lays it out. In hot code that file's functions are done in line."""

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import ANY, INT, UNBOXED_PAIR, Ty
from pythonscript.compiler.passes.optimise.rewriter import Rewriter
from pythonscript.compiler.passes.optimise.unboxing.shapes import PAIR

VECTOR = ir.NativeType("Vector4i")
_BIAS = 2**31
_HALVES = ("xy", "zw")


def unboxed(pair: Expr) -> Expr:
    return ir.primitive("PyPairs.unboxed", [pair], UNBOXED_PAIR if pair.ty == PAIR else ANY)


def boxed(vector: Expr, ty: Ty) -> Expr:
    return ir.primitive("PyPairs.boxed", [vector], ty)


def expand(rewriter: Rewriter, node: Expr) -> Expr | None:
    if not rewriter.is_hot or not isinstance(node, ir.Primitive):
        return None
    match node.name, node.arguments:
        case "PyPairs.of", numbers:
            return _vector(rewriter, *numbers)
        case "PyPairs.part", [vector, ir.Const(value=int(at))]:
            return _part(_typed(rewriter, vector, VECTOR), at)
        case "PyPairs.unboxed", [pair] if pair.ty == PAIR:
            pair = rewriter.reusable(pair)
            return _vector(rewriter, ir.index(pair, 0, INT), ir.index(pair, 1, INT))
        case "PyPairs.boxed", [vector] if vector.ty == UNBOXED_PAIR:
            vector = _typed(rewriter, vector, VECTOR)
            return rewriter.apply(ir.tuple_literal([_part(vector, 0), _part(vector, 1)]))
    return None


def _typed(rewriter: Rewriter, value: Expr, annotation: ir.NativeType) -> Expr:
    """In a local of that type. Untyped, a shift of a negative number is an error."""
    is_typed = isinstance(value, ir.LocalRef) and value.stable and value.local.annotation == annotation
    return value if is_typed else rewriter.temporary(value, annotation)


def _vector(rewriter: Rewriter, *numbers: Expr) -> Expr:
    locals_ = list(map(ir.local_of, numbers))
    key = (VECTOR, *((local, rewriter.assignments[local]) for local in locals_))
    if key in rewriter.known:
        return rewriter.known[key]
    halves = tuple(half for number in numbers for half in _halves(rewriter, number))
    made = ir.Call(ir.Global(VECTOR.name), halves, ty=UNBOXED_PAIR, purity=ir.Purity.CONSTANT)
    if not all(locals_) or not all(number.stable for number in numbers):
        return made
    return rewriter.known.setdefault(key, rewriter.temporary(made, VECTOR))


def _halves(rewriter: Rewriter, number: Expr) -> list[Expr]:
    if isinstance(number.value, int) and number.constant:
        return [ir.literal(number.value >> 32), ir.literal(number.value % 2**32 - _BIAS)]
    number = _typed(rewriter, number, ir.NativeType("int"))
    return [ir.binary(number, ">>", ir.literal(32), INT), ir.binary(number, "-", ir.literal(_BIAS), INT)]


def _part(vector: Expr, at: int) -> Expr:
    high, low = (ir.field(vector, name, INT, ir.Purity.STABLE) for name in _HALVES[at])
    return ir.binary(
        ir.binary(ir.binary(high, "*", ir.literal(2**32), INT), "+", low, INT), "+", ir.literal(_BIAS), INT
    )
