"""Adds the items of a set comprehension to the set itself, and not first to a list."""

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import Ty
from pythonscript.compiler.passes.optimise.splicing import replace_statements
from pythonscript.compiler.passes.uses import count_mentions


def fill_sets_directly(scope: ir.Scope) -> None:
    nodes = ir.walk(*scope.body)
    calls = (node for node in nodes if isinstance(node, ir.Primitive))
    made = {local: node.ty for node in calls if (local := _made_into_a_set(node)) and local in scope.locals}
    if not made:
        return
    others = count_mentions(nodes)
    others.subtract(local for node in nodes if isinstance(node, ir.Stmt) and (local := _filled(node)))
    sets = {local: ty for local, ty in made.items() if local.is_temporary and others[local] == 1}

    def filling(statement: ir.Stmt) -> list[ir.Stmt] | None:
        if (local := _filled(statement)) not in sets or not local:
            return None
        held, line = ir.ref(local, sets[local]), statement.line
        if isinstance(statement, ir.Eval):
            return [ir.Assign(ir.index(held, statement.value.operands()[0]), ir.literal(True), line=line)]
        local.annotation = ir.NativeType("Dictionary")
        return [ir.Assign(held, ir.primitive("PySets.of", [], held.ty), line=line)]

    def finished(node: Expr) -> Expr:
        local = _made_into_a_set(node)
        return ir.ref(local, node.ty) if local and local in sets else node

    replace_statements(scope.body, filling)
    for statement in scope.body:
        ir.rewrite(statement, finished)


def _made_into_a_set(node: ir.Node) -> ir.Local | None:
    match node:
        case ir.Primitive("PySets.of", [ir.LocalRef(local, ty=Ty("list"))]):
            return local
    return None


def _filled(statement: ir.Stmt) -> ir.Local | None:
    match statement:
        case ir.Assign(ir.LocalRef(local), ir.ListLiteral([]), augmented=False):
            return local
        case ir.Eval(ir.MethodCall(ir.LocalRef(local), "append")):
            return local
    return None
