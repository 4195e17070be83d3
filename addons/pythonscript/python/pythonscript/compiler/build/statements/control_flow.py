"""Branches, loops, jumps, and expressions as statements."""

from functools import partial

from mypy import nodes as n
from mypy.literals import literal_hash
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler import ir
from pythonscript.compiler.build import iteration
from pythonscript.compiler.build.analysis import import_order, set_loops
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.expressions import targets, yields
from pythonscript.compiler.build.sources import Item
from pythonscript.compiler.build.values import logic, mappings
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import BOOL, INT
from pythonscript.compiler.refusals import Unsupported

_SHRINKING = ("pop", "popitem", "clear")


def build_if(builder: Builder, statement: n.IfStmt) -> None:
    test = ir.literal(True)
    with builder.refusing(statement):
        test = logic.condition(builder, statement.expr[0])
    with builder.if_(test):
        builder.block(statement.body[0])
    if statement.else_body and statement.else_body.body:
        with builder.into([]) as statements:
            builder.block(statement.else_body)
        builder.otherwise(statements)


def build_loop(builder: Builder, statement: n.WhileStmt | n.ForStmt) -> None:
    flag = builder.new_local("broke", BOOL) if statement.else_body else None
    if flag:
        builder.assign(flag, ir.literal(False))
    builder.break_flags.append(flag)
    try:
        if isinstance(statement, n.WhileStmt):
            _while(builder, statement)
        else:
            _for(builder, statement)
    except Unsupported:
        with builder.into([]):  # Its body may hold more to refuse.
            builder.block(statement.body)
        raise
    finally:
        builder.break_flags.pop()
    if flag and statement.else_body:
        with builder.if_(ir.negated(ir.ref(flag, BOOL))):
            builder.block(statement.else_body)


def _while(builder: Builder, statement: n.WhileStmt) -> None:
    statements, test = builder.detached(partial(logic.condition, builder, statement.expr))
    with builder.while_(ir.literal(True) if statements else test):
        if statements:
            builder.statements += statements
            builder.break_if(ir.negated(test))
        builder.block(statement.body)


def _for(builder: Builder, statement: n.ForStmt) -> None:
    if statement.is_async:
        raise Unsupported("`async for` cannot be compiled", "Use a loop that awaits in its body")
    iterable = statement.expr
    if _nests_loops(iterable):  # `break` could not leave them all.
        iterable = builder.placeholder(builder.expr(iterable))
    guard = _size_guard(builder, statement)

    def body(item: Item) -> None:
        if guard:
            with builder.if_(guard):
                builder.add(ir.Raise("RuntimeError", ir.literal("dictionary changed size during iteration")))
        targets.assign(builder, statement.index, item)
        builder.block(statement.body)

    builder.iterate(iterable, statement.index, ordered=not set_loops.ignores_order(builder, statement)).run(
        body
    )
    if guard and not any(isinstance(s, n.BreakStmt) for s in syntax.statements(statement.body.body)):
        with builder.if_(guard):
            builder.add(ir.Raise("RuntimeError", ir.literal("dictionary changed size during iteration")))


def _nests_loops(iterable: n.Expression) -> bool:
    if isinstance(iterable, n.GeneratorExpr):
        return len(iterable.sequences) > 1 or _nests_loops(iterable.sequences[0])
    is_lazy = syntax.callee_name(iterable) in ("builtins.enumerate", "builtins.map", "builtins.filter")
    return is_lazy and isinstance(iterable, n.CallExpr) and any(map(_nests_loops, iterable.args))


def _size_guard(builder: Builder, statement: n.ForStmt) -> Expr | None:
    """If the loop removes keys of the dict that it runs over, a test for that having happened."""
    mapping = iteration.dict_view(builder, statement.expr)[0]
    if builder.type_of(mapping).kind != "dict" or not isinstance(mapping, n.RefExpr):
        return None
    changed = [
        e.expr
        for e in get_subexpressions(statement.body)
        if isinstance(e, n.MemberExpr) and e.name in _SHRINKING
    ]
    deleted = [
        leaf
        for s in syntax.statements(statement.body.body)
        if isinstance(s, n.DelStmt)
        for leaf in syntax.leaves([s.expr])
    ]
    changed += [target.base for target in deleted if isinstance(target, n.IndexExpr)]
    if literal_hash(mapping) not in map(literal_hash, changed):
        return None
    held = builder.temporary(mappings.entries(builder, builder.expr(mapping)), "entries")
    size = ir.method(held, "size", [], INT)
    return ir.binary(size, "!=", builder.temporary(size, "size"))


def build_return(builder: Builder, value: n.Expression | None) -> None:
    if value is None or builder.result_annotation == ir.VOID:
        if value is not None:
            build_effect(builder, value)
        return builder.return_empty()
    builder.add(ir.Return(builder.expr_as(value, builder.result, builder.result_slot)))


def build_break(builder: Builder) -> None:
    if flag := builder.break_flags[-1]:
        builder.assign(flag, ir.literal(True))
    builder.add(ir.Break())


def build_effect(builder: Builder, expression: n.Expression) -> None:
    """Build an expression whose value is not used."""
    if isinstance(expression, n.ConditionalExpr):
        with builder.if_(logic.condition(builder, expression.cond)):
            build_effect(builder, expression.if_expr)
        with builder.else_():
            build_effect(builder, expression.else_expr)
    elif isinstance(expression, n.OpExpr) and expression.op in ("and", "or"):
        test = logic.condition(builder, expression.left, negate=expression.op == "or")
        with builder.if_(test):
            build_effect(builder, expression.right)
    elif isinstance(expression, n.YieldExpr):
        yields.build_yield(builder, expression, is_used=False)
    elif isinstance(expression, n.YieldFromExpr):
        yields.build_yield_from(builder, expression, is_used=False)
    else:
        builder.discard_result(builder.raw_expr(expression))


def load_deferred(builder: Builder, statement: n.ImportBase) -> None:
    for module in import_order.imported(builder.unit, statement):
        if builder.unit.module.defers(module) and not statement.is_mypy_only:
            builder.evaluate(builder.unit.script_ref(module))
