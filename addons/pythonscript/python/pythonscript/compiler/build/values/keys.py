"""Looking a key up in a dict or a set."""

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build.analysis import equality
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import unpacking
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import records, syntax
from pythonscript.compiler.model.types import ANY, Ty, is_named_tuple
from pythonscript.compiler.refusals import Unsupported


def key_in(builder: Builder, container: Expr, key: Expr, *, may_store: bool = True) -> tuple[Expr, Expr]:
    """A dict or set and the key to use on it. The two must be ready to evaluate in either order."""
    key = _as_held(builder, container.ty.without_none.item.without_none, key)
    if equality.compares_natively(builder, container.ty.without_none.item, key.ty):
        return container, key
    container = builder.reusable(container)
    info = key.ty.info if key.ty.kind == "object" else None
    if info and (records.compares_fields(info) or builder.program.defines(info, "__eq__")):
        is_record = records.compares_fields(info) and {"__eq__", "__hash__"}.isdisjoint(_written(info))
        is_only_class = container.ty.without_none.item == key.ty and not builder.program.descendants[info]
        flags = [ir.literal(may_store), *[ir.literal(True)] * (is_record and is_only_class)]
        return container, ir.primitive("PyDicts.object_key", [container, key, *flags], key.ty)
    held = ANY if key.ty.is_number else key.ty  # The equal number that it holds may be of another type.
    return container, ir.primitive("PyDicts.key", [container, key], held)


def _written(info: n.TypeInfo) -> list[str]:
    return [name for name in info.names if not records.is_generated(info, name)]


def _as_held(builder: Builder, held: Ty, key: Expr) -> Expr:
    """A NamedTuple and a plain tuple of the same items are one key."""
    if held.kind == "tuple" and is_named_tuple(key.ty):
        return unpacking.record_as_tuple(builder, key)
    if key.ty.kind != "tuple" or not is_named_tuple(held) or held.info is None:
        return key
    if not key.ty.fixed or len(key.ty.args) != len(records.fields(builder.program, held.info)):
        raise Unsupported(f"a plain tuple is looked up among `{held}` keys", f"Write `{held}(...)`")
    return builder.call(
        n.CallExpr(syntax.name_of(held.info), [builder.placeholder(key)], [n.ARG_STAR], [None])
    )
