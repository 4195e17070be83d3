"""Unrolls `x, y = map(int, text.split(","))` and its like, so that no list is built only to be unpacked."""

from dataclasses import replace

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import INT, STR
from pythonscript.compiler.passes.optimise.rewriter import annotation_of

_MOST_ITEMS = 4


def unroll_unpacking(scope: ir.Scope) -> None:
    for block in list(ir.blocks(scope.body)):
        for at in reversed(range(len(block) - 2)):
            match block[at : at + 3]:
                case [
                    ir.Assign(ir.LocalRef(items), ir.ListLiteral([])) as start,
                    ir.For(body=[ir.Eval(ir.MethodCall(ir.LocalRef(filled), "append", [item]))]) as loop,
                    ir.Assign(
                        value=ir.Primitive("PyLists.sized", [ir.LocalRef(read), ir.Const(value=int(size))])
                    ) as end,
                ]:
                    is_plain = items.is_temporary and items is filled is read and not item.holds_lambda
                    if is_plain and size <= _MOST_ITEMS and _is_split(loop.items):
                        block[at : at + 3] = _unrolled(scope, start, loop, end, item, size)


def _is_split(pieces: Expr) -> bool:
    """Whether it is a new PackedStringArray, which nothing else can change."""
    is_native = isinstance(pieces, ir.MethodCall) and pieces.name == "split" and pieces.receiver.ty == STR
    return is_native or ir.is_primitive(pieces, "PyText.words")


def _unrolled(
    scope: ir.Scope, start: ir.Assign, loop: ir.For, end: ir.Assign, item: Expr, size: int
) -> list[ir.Stmt]:
    """With the wrong number of pieces the statements run as they were, and fail."""

    def new_local(name: str, annotation: ir.NativeType) -> ir.Local:
        scope.locals.append(ir.Local(name, annotation, is_temporary=True))
        return scope.locals[-1]

    pieces = ir.ref(new_local("pieces", ir.NativeType("PackedStringArray")), loop.items.ty)
    parts = [ir.ref(new_local("part", annotation_of(item.ty)), item.ty) for _ in range(size)]
    line = loop.line
    usual: list[ir.Stmt] = []
    for at, part in enumerate(parts):
        piece = replace(ir.index(pieces, at, STR), alive=True)
        usual += [ir.Assign(ir.ref(loop.local, STR), piece, line=line), ir.Assign(part, item, line=line)]
    fits = ir.binary(ir.method(pieces, "size", [], INT), "==", ir.literal(size))
    failing = [start, replace(loop, items=pieces), ir.Eval(ir.void(end.value), line=end.line)]
    branches = [ir.Branch(fits, usual, line=line), ir.Branch(None, failing, line=line)]
    return [
        ir.Assign(pieces, loop.items, line=line),
        ir.If(branches, line=line),
        replace(end, value=ir.array(parts, end.value.ty)),
    ]
