"""Making and combining sets."""

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import iteration
from pythonscript.compiler.build.analysis import equality
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import Ty, union

OPERATORS = {"|": "union", "&": "intersection", "-": "difference", "^": "symmetric_difference"}
_OF_TWO = {"intersection": "PySets.common", "difference": "PySets.without"}


def make(builder: Builder, items: Expr) -> Expr:
    """A new set of the items of an Array or another set."""
    item = items.ty.item
    flag = [] if equality.compares_natively(builder, item, item) else [ir.literal(False)]
    is_empty = isinstance(items, ir.ListLiteral) and not items.items
    return ir.primitive("PySets.of", [] if is_empty else [items.plain, *flag], Ty("set", (item,)))


def operand(builder: Builder, other: n.Expression) -> Expr:
    """An Array, or a set as it is, since an intersection takes its items from the smaller of two sets."""
    kind = builder.type_of(other).kind
    if kind not in ("set", "view"):
        return iteration.array_of(builder, other, ordered=False)
    match value := builder.expr(other):
        case ir.Primitive("PyDicts.View.new", [entries, ir.Const(value="keys")]) if entries.ty.kind == "dict":
            return entries
    return value if kind == "set" else iteration.array_of(builder, builder.placeholder(value), ordered=False)


def as_set(builder: Builder, expr: Expr) -> Expr:
    return (
        make(builder, iteration.array_of(builder, builder.placeholder(expr)))
        if expr.ty.kind == "view"
        else expr
    )


def is_frozen(ty: Ty) -> bool:
    return ty.name == "frozenset"


def change(builder: Builder, target: Expr, operation: str, others: list[Expr]) -> Expr:
    """Apply the operation to `target` itself."""
    for other in others:
        item = union([target.ty.item, other.ty.item])
        exact = ir.literal(equality.compares_natively(builder, item, item))
        target = ir.primitive(f"PySets.{operation}", [target, other.plain, exact], Ty("set", (item,)))
    return target


def combine(builder: Builder, first: Expr, operation: str, others: list[Expr]) -> Expr:
    item = union([first.ty.item, *(other.ty.item for other in others)])
    are_two_sets = [each.ty.kind for each in (first, *others)] in (["set", "set"], ["set", "dict"])
    if operation in _OF_TWO and are_two_sets and equality.compares_natively(builder, item, item):
        result = ir.primitive(_OF_TWO[operation], [first, *others], Ty("set", (item,)))
    else:
        copy = (
            as_set(builder, first)
            if first.ty.kind == "view"
            else ir.primitive("PySets.of", [first], first.ty)
        )
        result = change(builder, copy, operation, others)
    return ir.primitive("PySets.frozen", [result], result.ty) if is_frozen(first.ty) else result
