"""A generator expression, a `map` or a `filter` that was built to be kept, as the body of a generator.

It is `PyIterator.flat(source, expand)`: see build/loops/iterators.py.
"""

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import Ty
from pythonscript.compiler.passes.optimise.splicing import replace_statements

FLAT = "PyIterator.flat"


def is_plain(expand: ir.Lambda) -> bool:
    returns = [each for block in ir.blocks(expand.body) for each in block if isinstance(each, ir.Return)]
    return all(each.value and _is_known(each.value) for each in returns)


def _is_known(items: Expr) -> bool:
    if isinstance(items, ir.Choice):
        return _is_known(items.then) and _is_known(items.otherwise)
    return isinstance(items, ir.ListLiteral) or ir.is_primitive(items, FLAT)


def as_generator(source: Expr, expand: ir.Lambda, scope: ir.Scope, line: int) -> tuple[ir.Stmt, ir.For]:
    """What runs where it is made, and the loop that yields. They take over the lambda's statements."""

    def new_local(name: str) -> ir.Local:
        scope.locals.append(ir.Local(name, is_temporary=True))
        return scope.locals[-1]

    def yields(items: Expr, at: int) -> list[ir.Stmt]:
        if isinstance(items, ir.Choice):
            arms = [(items.test, items.then), (None, items.otherwise)]
            return [ir.If([ir.Branch(test, yields(arm, at), line=at) for test, arm in arms], line=at)]
        if isinstance(items, ir.ListLiteral):
            return [ir.Yield(item, line=at) for item in items.items]
        item = new_local("item")
        return [ir.For(item, items, [ir.Yield(ir.ref(item, items.ty.item), line=at)], line=at)]

    def replaced(statement: ir.Stmt) -> list[ir.Stmt] | None:
        if not isinstance(statement, ir.Return) or not statement.value:
            return None
        return yields(statement.value, statement.line or line)

    body, [parameter] = list(expand.body), expand.parameters
    replace_statements(body, replaced)
    scope.locals.extend([parameter.local, *expand.locals])
    expand.body.clear()
    expand.locals.clear()
    iterator = Ty("iterator", (source.ty.item,))
    held = ir.ref(new_local("items"), iterator)
    start = ir.Assign(held, ir.primitive("PyIterator.iter", [source], iterator, effects=True), line=line)
    return start, ir.For(parameter.local, held, body, line=line)
