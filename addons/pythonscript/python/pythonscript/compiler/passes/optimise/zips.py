"""A loop over a `zip` that was built to be kept, as a loop over its first iterable, which can be fused."""

from collections.abc import Sequence

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import ANY, BOOL, Ty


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
