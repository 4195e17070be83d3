"""Takes a variable out of its box, once all the closures that shared it have been inlined or fused."""

from collections import defaultdict

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.passes.optimise.rewriter import annotation_of
from pythonscript.compiler.passes.optimise.splicing import replace_statements
from pythonscript.compiler.passes.uses import count_mentions


def open_boxes(scope: ir.Scope) -> None:
    """A box is a list of one item, which is only ever indexed by 0."""
    makers = {
        each.local: each
        for block in ir.blocks(scope.body)
        for each in block
        if isinstance(each, ir.Assign)
        and isinstance(each.value, ir.ListLiteral)
        and len(each.value.items) == 1
        if each.local and each.local in scope.locals
    }
    nodes = ir.walk(*scope.body) if makers else []
    mentions = count_mentions(nodes)
    captured = set(ir.walk(*(node for node in nodes if isinstance(node, ir.Lambda))))
    stored: defaultdict[ir.Local | None, list[Expr]] = defaultdict(list)
    for node in nodes:
        if box := _box_of(node):
            mentions[box] -= 1
        elif isinstance(node, ir.Assign):
            stored[_box_of(node.target)] += [node.target, node.value]
    contents = {
        box: _variable(box, maker.value.operands()[0], stored[box])
        for box, maker in makers.items()
        if mentions[box] == 1 and box not in captured
    }
    if contents:
        _replace(scope, contents)


def _box_of(node: ir.Node) -> ir.Local | None:
    match node:
        case ir.Index(ir.LocalRef(box), ir.Const(value=0)):
            return box
    return None


def _variable(box: ir.Local, first: Expr, stored: list[Expr]) -> ir.Local:
    """`stored` has the targets too, so a null that could be read would show in their type."""
    ty, *others = {each.ty for each in (stored if stored and ir.is_null(first) else [first, *stored])}
    return ir.Local(box.name, ir.VARIANT if others else annotation_of(ty), is_opaque=True)


def _replace(scope: ir.Scope, contents: dict[ir.Local, ir.Local]) -> None:
    def made(statement: ir.Stmt) -> list[ir.Stmt] | None:
        if not isinstance(statement, ir.Assign) or not statement.local or statement.local not in contents:
            return None
        variable, first = contents[statement.local], statement.value.operands()[0]
        first = ir.zero_of(variable.annotation) if ir.is_null(first) else first
        return [ir.Assign(ir.ref(variable, first.ty), first, line=statement.line)]

    def read(node: Expr) -> Expr:
        box = _box_of(node)
        return ir.ref(contents[box], node.ty) if box and box in contents else node

    replace_statements(scope.body, made)
    for statement in scope.body:
        ir.rewrite(statement, read)
    scope.locals[:] = [contents.get(local, local) for local in scope.locals]
