"""A loop over a kept `zip` or `enumerate`, as a loop over its first iterable, which can be fused."""

from collections.abc import Sequence

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import ANY, BOOL, INT, Ty


def open_up(loop: ir.For, sources: Sequence[Expr], scope: ir.Scope) -> list[ir.Stmt]:
    """Changes the loop, and gives what runs where the `zip` was made."""

    def new_local(name: str, ty: Ty) -> ir.LocalRef:
        scope.locals.append(ir.Local(name, is_temporary=True))
        return ir.ref(scope.locals[-1], ty)

    line = loop.line
    given = [new_local("source", source.ty) for source in sources]
    starts: list[ir.Stmt] = [ir.Assign(*each, line=line) for each in zip(given, sources, strict=True)]
    first, *others = iterators = [new_local("items", Ty("iterator", (each.ty.item,))) for each in sources]
    for iterator, source in zip(iterators, given, strict=True):
        name = "PyIterator.iter" if iterator is first else "PyIterator.of"
        starts.append(ir.Assign(iterator, ir.primitive(name, [source], iterator.ty, effects=True), line=line))
    parts = [new_local("item", ANY) for _ in sources]
    steps: list[ir.Stmt] = []
    for other, part in zip(others, parts[1:], strict=True):
        has_ended = ir.negated(ir.method(other, "advance", [], BOOL, effects=True))
        steps.append(ir.if_then(has_ended, [ir.Break(line=line)], line))
        steps.append(ir.Assign(part, ir.field(other, "value"), line=line))
    row = ir.tuple_literal([*parts])
    loop.body[:0] = [*steps, ir.Assign(ir.ref(loop.local, row.ty), row, line=line)]
    loop.local, loop.items = parts[0].local, first
    return starts


def count_along(loop: ir.For, source: Expr, start: Expr | None = None, *, scope: ir.Scope) -> list[ir.Stmt]:
    """The same for `enumerate`."""
    made = [ir.Local(name, is_temporary=True) for name in ("source", "items", "item")]
    made.append(ir.Local("index", ir.NativeType("int"), is_temporary=True))
    scope.locals.extend(made)
    types = source.ty, Ty("iterator", (source.ty.item,)), source.ty.item, INT
    given, items, item, index = map(ir.ref, made, types)
    row, line = ir.tuple_literal([index, item]), loop.line
    loop.body[:0] = [
        ir.Assign(ir.ref(loop.local, row.ty), row, line=line),
        ir.Assign(index, ir.binary(index, "+", ir.literal(1), INT), augmented=True, line=line),
    ]
    loop.local, loop.items = item.local, items
    iterator = ir.primitive("PyIterator.iter", [given], items.ty, effects=True)
    starts = [(given, source), (index, start or ir.literal(0)), (items, iterator)]
    return [ir.Assign(*each, line=line) for each in starts]
