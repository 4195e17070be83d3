"""Taking the items of any iterable."""

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import sources
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.mappings import is_mapping
from pythonscript.compiler.model.types import list_of


def dict_view(builder: Builder, expression: n.Expression) -> tuple[n.Expression, str]:
    """The dict and the method, given `d.keys()`, `d.values()` or `d.items()`."""
    callee = expression.callee if isinstance(expression, n.CallExpr) else None
    if not isinstance(callee, n.MemberExpr) or callee.name not in ("keys", "values", "items"):
        return expression, ""
    ty = builder.type_of(callee.expr).without_none
    is_dict = is_mapping(ty) or all(option.kind == "dict" for option in ty.options)
    return (callee.expr, callee.name) if is_dict else (expression, "")


def target_part(target: n.Expression | None, at: int, size: int) -> n.Expression | None:
    return target.items[at] if isinstance(target, n.TupleExpr) and len(target.items) == size else None


def pinned(builder: Builder, expr: Expr, name: str) -> Expr:
    """The value, safe from a loop body that assigns to the variable it came from."""
    is_reassigned = any(
        v.local is ir.local_of(expr) and s in builder.reassigned for s, v in builder.variables.items()
    )
    return builder.temporary(expr, name) if is_reassigned else builder.spill(expr, name)


def array_of(builder: Builder, iterable: n.Expression, *, ordered: bool = True, new: bool = False) -> Expr:
    """The items as an Array. With `new`, one that nothing else refers to."""
    source = builder.iterate(iterable, ordered=ordered)
    if source.array and (source.is_new or not new):
        return source.array
    if source.array:
        items = source.array
        return (
            items.plain if isinstance(items, ir.TupleLiteral) else ir.method(items, "duplicate", [], items.ty)
        )
    result = builder.temporary(ir.array([], list_of(source.item)), "items")
    source.run(lambda item: builder.append(result, sources.as_value(item)))
    return result
