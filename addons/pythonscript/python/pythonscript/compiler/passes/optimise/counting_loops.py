"""Has the engine count the items of a list that equal an int or a string."""

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import INT, STR
from pythonscript.compiler.passes.declarations import is_only_in_loops
from pythonscript.compiler.passes.optimise.splicing import replace_statements


def count_natively(scope: ir.Scope) -> None:
    def counted(loop: ir.Stmt) -> list[ir.Stmt] | None:
        match loop:
            case ir.For(item, items, [ir.If([ir.Branch(ir.Binary() as test, [ir.Assign() as step])])]):
                total = _incremented(step)
                if total and total is not item and _is_search(test, loop, total) and _is_own(item, scope):
                    count = _count(items, test)
                    return [
                        ir.Assign(step.target, ir.binary(step.target, "+", count, INT), True, line=loop.line)
                    ]
        return None

    replace_statements(scope.body, counted)


def _incremented(step: ir.Assign) -> ir.Local | None:
    match step:
        case ir.Assign(ir.LocalRef(total), ir.Binary(ir.LocalRef(read), "+", ir.Const(value=1) as one)):
            return total if read is total and total.annotation.name == "int" and one.ty == INT else None
    return None


def _is_search(test: ir.Binary, loop: ir.For, total: ir.Local) -> bool:
    """For a value that the loop does not change, in a list that may be mentioned twice."""
    items, sought = loop.items, test.right
    is_list = isinstance(items, ir.LocalRef) and items.ty.kind == "list" and items.ty.item in (INT, STR)
    is_fixed = sought.constant or ir.local_of(sought) not in (None, total, loop.local)
    is_equality = test.operator in ("==", "!=") and ir.local_of(test.left) is loop.local
    return is_list and is_fixed and is_equality and sought.ty == test.left.ty == items.ty.item


def _is_own(item: ir.Local, scope: ir.Scope) -> bool:
    return item in scope.locals and is_only_in_loops(scope.body, item)


def _count(items: Expr, test: ir.Binary) -> Expr:
    equal = ir.method(items, "count", [test.right], INT)
    return equal if test.operator == "==" else ir.binary(ir.method(items, "size", [], INT), "-", equal, INT)
