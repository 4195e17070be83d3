"""Control flow."""

from functools import partial

from mypy import nodes as n
from mypy.literals import literal_hash
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler.emit.code import Code, literal, negated, quoted
from pythonscript.compiler.emit.lines import Line, leaves_block, zero_of
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import BOOL, INT
from pythonscript.compiler.refusals import Unsupported

from . import (
    assignments,
    closures,
    expressions,
    flows,
    import_order,
    logic,
    loops,
    patterns,
    set_loops,
    strings,
)
from .context import Context

_REFUSED: dict[type, tuple[str, str]] = {
    n.TryStmt: (
        "`try` cannot be compiled: GDScript has no exceptions",
        "Test for the failure before it happens",
    ),
    n.WithStmt: ("`with` cannot be compiled", "Call the set-up and the clean-up explicitly"),
    n.ClassDef: ("a class cannot be defined here", "Move it to the top level of the module"),
    n.Decorator: ("a decorator on an inner function cannot be compiled", "Call the wrapper explicitly"),
}
_SHRINKING = ("pop", "popitem", "clear")
_DECLARATIONS = (n.PassStmt, n.GlobalDecl, n.NonlocalDecl, n.TypeAliasStmt)


def block(cx: Context, body: n.Block) -> None:
    if body.is_unreachable and not all(syntax.is_filler(s) or isinstance(s, n.ImportBase) for s in body.body):
        with cx.refusing(body.body[0]):
            raise Unsupported("mypy skips this branch, so its types are unknown", "Remove the condition")
        return
    for statement in body.body:
        if leaves_block(cx.lines, ("return", "break", "continue")):
            break
        with cx.refusing(statement):
            lower(cx, statement)


def lower(cx: Context, statement: n.Statement) -> None:
    if syntax.is_filler(statement) or isinstance(statement, _DECLARATIONS):
        return
    match statement:
        case n.ExpressionStmt():
            expressions.effect(cx, statement.expr)
        case n.AssignmentStmt():
            assignments.lower(cx, statement)
        case n.OperatorAssignmentStmt():
            assignments.augmented(cx, statement)
        case n.ImportBase():
            import_order.load_deferred(cx, statement)
        case n.DelStmt():
            assignments.delete(cx, statement)
        case n.IfStmt():
            _if(cx, statement)
        case n.WhileStmt() | n.ForStmt():
            _loop(cx, statement)
        case n.MatchStmt():
            patterns.lower(cx, statement)
        case n.ReturnStmt():
            _return(cx, statement.expr)
        case n.BreakStmt():
            if flag := cx.break_flags[-1]:
                cx.assign(flag, "true")
            cx.emit("break")
        case n.ContinueStmt():
            cx.emit("continue")
        case n.RaiseStmt():
            _raise(cx, statement.expr)
        case n.AssertStmt():
            with cx.block(f"if {logic.condition(cx, statement.expr, negate=True).text}:"):
                message = (
                    strings.text(cx, expressions.value(cx, statement.msg)) if statement.msg else literal("")
                )
                fail(cx, "AssertionError", message)
        case n.FuncDef() if cx.function:
            closures.nested_function(cx, statement)
        case _:
            fallback = ("this statement cannot be compiled here", "Move it to the top level of the module")
            raise Unsupported(*_REFUSED.get(type(statement), fallback))


def _if(cx: Context, statement: n.IfStmt) -> None:
    test = literal(True)
    with cx.refusing(statement):
        test = logic.condition(cx, statement.expr[0])
    with cx.block(f"if {test.text}:"):
        block(cx, statement.body[0])
    if statement.else_body and statement.else_body.body:
        with cx.into([]) as lines:
            block(cx, statement.else_body)
        otherwise(cx, lines)


def otherwise(cx: Context, lines: list[Line]) -> None:
    """Add an `else`, as `elif` if it holds nothing but an `if`."""
    if lines and lines[0].keyword == "if" and all(line.keyword in ("elif", "else") for line in lines[1:]):
        lines[0].text = f"el{lines[0].text}"
        cx.lines += lines
    elif lines:
        cx.lines.append(Line("else:", cx.line, lines))


def _loop(cx: Context, statement: n.WhileStmt | n.ForStmt) -> None:
    flag = cx.new_local("broke", BOOL) if statement.else_body else None
    if flag:
        cx.assign(flag, "false")
    cx.break_flags.append(flag)
    try:
        if isinstance(statement, n.WhileStmt):
            _while(cx, statement)
        else:
            _for(cx, statement)
    except Unsupported:
        with cx.into([]):  # Its body may hold more to refuse.
            block(cx, statement.body)
        raise
    finally:
        cx.break_flags.pop()
    if flag and statement.else_body:
        with cx.block(f"if not {flag.mark}:"):
            block(cx, statement.else_body)


def _while(cx: Context, statement: n.WhileStmt) -> None:
    lines, test = cx.aside(partial(logic.condition, cx, statement.expr))
    with cx.block(f"while {'true' if lines else test.text}:"):
        if lines:
            cx.lines += lines
            with cx.block(f"if {negated(test).text}:"):
                cx.emit("break")
        block(cx, statement.body)


def _for(cx: Context, statement: n.ForStmt) -> None:
    if statement.is_async:
        raise Unsupported("`async for` cannot be compiled", "Use a loop that awaits in its body")
    iterable = statement.expr
    if _nests_loops(iterable):  # `break` could not leave them all.
        iterable = cx.given(expressions.value(cx, iterable))
    guard = _size_guard(cx, statement)

    def body(item: loops.Item) -> None:
        if guard:
            with cx.block(f"if {guard.text}:"):
                fail(cx, "RuntimeError", literal("dictionary changed size during iteration"))
        assignments.assign(cx, statement.index, item)
        block(cx, statement.body)

    loops.prepare(cx, iterable, statement.index, ordered=not set_loops.ignores_order(cx, statement)).run(body)
    if guard and not any(isinstance(s, n.BreakStmt) for s in syntax.statements(statement.body.body)):
        with cx.block(f"if {guard.text}:"):
            fail(cx, "RuntimeError", literal("dictionary changed size during iteration"))


def _nests_loops(iterable: n.Expression) -> bool:
    if isinstance(iterable, n.GeneratorExpr):
        return len(iterable.sequences) > 1 or _nests_loops(iterable.sequences[0])
    is_lazy = syntax.callee_name(iterable) in ("builtins.enumerate", "builtins.map", "builtins.filter")
    return is_lazy and isinstance(iterable, n.CallExpr) and any(map(_nests_loops, iterable.args))


def _size_guard(cx: Context, statement: n.ForStmt) -> Code | None:
    """If the loop removes keys of the dict that it runs over, a test for that having happened."""
    mapping = loops.dict_view(cx, statement.expr)[0]
    if cx.type_of(mapping).kind != "dict" or not isinstance(mapping, n.RefExpr):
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
    held = cx.temporary(expressions.value(cx, mapping), "entries")
    size = cx.temporary(Code(f"{held.text}.size()", INT), "size")
    return Code(f"{held.text}.size() != {size.text}", BOOL)


def _return(cx: Context, value: n.Expression | None) -> None:
    if syntax.fullname(value) == "builtins.NotImplemented":
        if cx.function != "__eq__":
            return fail(cx, "TypeError", literal("unsupported operand types"))
        return cx.emit("return false")
    if value is None or cx.result_annotation == "void":
        if value is not None:
            expressions.effect(cx, value)
        return give_up(cx)
    cx.emit(f"return {flows.value_for(cx, value, cx.result, cx.result_slot).text}")


def give_up(cx: Context) -> None:
    """Return without a result."""
    cx.emit("return" if cx.result_annotation == "void" else f"return {zero_of(cx.result_annotation)}")


def fail(cx: Context, kind: str, message: Code) -> None:
    cx.emit(f"Py.fail({quoted(kind)}, {message.text})")
    give_up(cx)


def _raise(cx: Context, error: n.Expression | None) -> None:
    info = syntax.class_named(error.callee if isinstance(error, n.CallExpr) else error) if error else None
    if info is None:
        raise Unsupported("only a new exception can be raised", 'Write `raise ValueError("...")`')
    values = cx.ordered(expressions.later(cx, *error.args)) if isinstance(error, n.CallExpr) else []
    pieces = [piece for value in values for piece in (literal(", "), strings.text(cx, value))]
    fail(cx, info.name, strings.concatenated(pieces[1:]))
