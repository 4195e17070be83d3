"""Making and combining sets."""

from pythonscript.compiler.emit.code import Code, call, literal
from pythonscript.compiler.model.types import Ty, union

from . import keys, loops
from .context import Context

OPERATORS = {"|": "union", "&": "intersection", "-": "difference", "^": "symmetric_difference"}


def make(cx: Context, items: Code) -> Code:
    """A new set of the items of an Array or another set."""
    item = items.ty.item
    flag = [] if keys.is_exact(cx, item, item) else [literal(False)]
    return call("PySets.of", [] if items.text == "[]" else [items.plain, *flag], Ty("set", (item,)))


def as_set(cx: Context, code: Code) -> Code:
    return make(cx, loops.array_of(cx, cx.given(code))) if code.ty.kind == "view" else code


def is_frozen(ty: Ty) -> bool:
    return ty.name == "frozenset"


def change(cx: Context, target: Code, operation: str, others: list[Code]) -> Code:
    """Apply the operation to `target` itself."""
    for other in others:
        item = union([target.ty.item, other.ty.item])
        exact = literal(keys.is_exact(cx, item, item))
        target = call(f"PySets.{operation}", [target, other.plain, exact], Ty("set", (item,)))
    return target


def combine(cx: Context, first: Code, operation: str, others: list[Code]) -> Code:
    copy = as_set(cx, first) if first.ty.kind == "view" else call("PySets.of", [first], first.ty)
    result = change(cx, copy, operation, others)
    return call("PySets.frozen", [result], result.ty) if is_frozen(first.ty) else result
