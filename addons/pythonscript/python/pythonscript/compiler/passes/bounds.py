"""The test that an index or a key is there. The engine cannot catch its own errors, so it is made first."""

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import INT, UNBOXED_PAIR, tuple_of

_INDEXED = {"list": "list ", "tuple": "tuple ", "str": "string ", "range": "range object ", "bytes": ""}


def failure_of(item: ir.Index) -> str | None:
    """The class of its error, if the types tell."""
    kind = item.base.ty.without_none.kind
    if kind == "dict":
        return "KeyError"
    return "IndexError" if kind in _INDEXED and item.index.ty.kind == "int" else None


def is_missing(base: Expr, at: Expr, *, is_natural: bool) -> Expr:
    kind = base.ty.without_none.kind
    if kind == "dict":
        return ir.binary(at, "not in", base)
    if at.value in (0, -1) and at.constant and kind in ("list", "tuple", "str"):
        return ir.negated(base)
    size = ir.method(base, "length" if kind == "str" else "size", [], INT)
    above, below = ir.binary(at, ">=", size), ir.binary(at, "<", ir.unary("-", size, INT))
    if isinstance(at.value, int):
        return above if at.value >= 0 else below
    if is_natural:
        return above
    if not (isinstance(at, ir.LocalRef) and at.local.annotation.name == "int"):
        return ir.joined("or", [above, below])
    sign = ir.binary(at, ">>", ir.literal(63), INT)
    return ir.binary(ir.binary(at, "^", sign, INT), ">=", size)  # From the end, that is `-at - 1`.


def message(base: Expr, at: Expr, *, is_store: bool) -> Expr:
    """The error's argument."""
    kind = base.ty.without_none.kind
    if kind == "dict":
        if at.ty == UNBOXED_PAIR:
            at = ir.primitive("PyPairs.boxed", [at], tuple_of(at.ty.args))
        return ir.primitive("Py.tuple", [at]) if at.ty.kind == "tuple" else at
    return ir.literal(f"{_INDEXED[kind]}{'assignment ' * is_store}index out of range")
