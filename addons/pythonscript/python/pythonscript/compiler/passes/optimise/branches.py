"""Shortens tests. The engine stores the result of each `and`, `or` and `not`, and then tests that."""

from copy import copy

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import BOOL, INT, is_plain_class
from pythonscript.compiler.passes.optimise.splicing import copied, written_locals

_OPPOSITES = {
    "<": ">=",
    "<=": ">",
    ">": "<=",
    ">=": "<",
    "==": "!=",
    "!=": "==",
    "in": "not in",
    "not in": "in",
}
_JUMPS = (ir.Break, ir.Continue)
_UNCOPIED = (ir.Lambda, ir.Try, ir.Yield, ir.Await)
_MOST_COPIED = 16
_MOST_TESTS = 4


def shorten_tests(block: list[ir.Stmt], *, is_hot: bool) -> None:
    at = 0
    while at < len(block):
        statement = block[at]
        if is_hot and isinstance(statement, ir.If) and (shorter := _shorter(statement)) is not None:
            block[at : at + 1] = shorter
            continue
        if isinstance(statement, ir.While):
            _shorten_while(statement)
        for clause in _clauses(statement):
            shorten_tests(clause, is_hot=is_hot or isinstance(statement, ir.For | ir.While))
        at += 1


def _clauses(statement: ir.Stmt) -> list[list[ir.Stmt]]:
    if isinstance(statement, ir.Try):
        return [statement.body, statement.orelse]
    return [ir.body_of(clause) for clause in ir.clauses([statement])]


def _shorter(statement: ir.If) -> list[ir.Stmt] | None:
    for branch in statement.branches:
        branch.test = branch.test and _plain(branch.test)
    line = statement.branches[0].line or statement.line
    match statement.branches:
        case [ir.Branch(Expr() as test, []), ir.Branch(None, body)]:
            return [ir.if_then(_opposite(test), body, line)]
        case [ir.Branch(ir.Unary("not", test)) as first, ir.Branch(None) as second]:
            first.test, first.body, second.body = test, second.body, first.body
            return [statement]
        case [ir.Branch(ir.Logical("and", [test, *rest]), body)]:
            return [ir.if_then(test, [ir.if_then(ir.joined("and", rest), body, line)], line)]
        case [ir.Branch(ir.Logical("and", tests), body), ir.Branch(None, rest)] if beyond := _is_not_short(
            tests
        ):
            return [_either(beyond, rest, body, line)]
        case [ir.Branch(ir.Logical("and", [test, *tests]), body), ir.Branch(None, rest)] if _is_small(rest):
            return [_either(test, [_either(ir.joined("and", tests), body, copied(rest), line)], rest, line)]
        case [ir.Branch(ir.Unary("not", ir.Logical("or", tests)), body)]:
            return [ir.if_then(ir.joined("and", list(map(_opposite, tests))), body, line)]
        case [ir.Branch(ir.Logical("or", tests), [jump])] if isinstance(jump, _JUMPS):
            return [ir.if_then(test, [copy(jump)], line) for test in tests]
        case [ir.Branch(ir.Unary("not", ir.Logical("and", tests)), [jump])] if isinstance(jump, _JUMPS):
            return [ir.if_then(_opposite(test), [copy(jump)], line) for test in tests]
        case [ir.Branch(ir.Unary("not", ir.Logical("and", tests)), body) as first] if _is_small(body):
            first.test = ir.joined("or", list(map(_opposite, tests)))
            return [statement]
        case [ir.Branch(ir.Logical("or", tests), body), *others] if (
            _is_small(body) and len(tests) <= _MOST_TESTS
        ):
            return [
                ir.If([*(ir.Branch(test, copied(body), line=line) for test in tests), *others], line=line)
            ]
        case [ir.Branch(ir.Binary(key, "in", entries), [ir.If([failure]), *_]) as first, *_] if erasure := (
            _erasure(failure, key, entries)
        ):
            first.test, first.body = erasure, first.body[1:]
        case [ir.Branch(Expr() as test, body), *_]:
            _assume(test, body)
    return None


def _either(test: Expr, body: list[ir.Stmt], otherwise: list[ir.Stmt], line: int) -> ir.Stmt:
    return ir.If([ir.Branch(test, body, line=line), ir.Branch(None, otherwise, line=line)], line=line)


def _is_small(block: list[ir.Stmt]) -> bool:
    nodes = ir.walk(*block)
    return len(nodes) <= _MOST_COPIED and not any(isinstance(each, _UNCOPIED) for each in nodes)


def _is_not_short(tests: tuple[Expr, ...]) -> Expr | None:
    """The opposite of `items and len(items) <= 512`, for any power of two."""
    match tests:
        case [
            ir.LocalRef() as items,
            ir.Binary(ir.MethodCall(same, "size") as size, "<=", ir.Expr(value=int(most))),
        ]:
            if items.ty.kind == "list" and ir.same(items, same) and most > 0 and most.bit_count() == 1:
                last = ir.binary(size, "-", ir.literal(1), INT)
                return ir.binary(last, "&", ir.literal(-most), INT)
    return None


def _erasure(failure: ir.Branch, key: Expr, entries: Expr) -> Expr | None:
    """Of `if key in entries: del entries[key]`, which can serve as the test too."""
    match failure.test:
        case ir.Unary(
            "not", ir.MethodCall(ir.LocalRef() as receiver, "erase", [ir.LocalRef() as given]) as call
        ):
            is_same = ir.same(receiver, entries) and ir.same(given, key)
            return call if is_same and entries.ty.kind in ("dict", "set") else None
    return None


def _shorten_while(loop: ir.While) -> None:
    match loop.test, loop.body[:1]:
        case ir.Const(value=True), [ir.If([ir.Branch(ir.Unary("not", test), [ir.Break()])])]:
            loop.test = test
            del loop.body[0]
    test = _plain(loop.test)
    loop.test, *rest = test.tests if isinstance(test, ir.Logical) and test.operator == "and" else (test,)
    loop.body[:0] = [ir.if_then(_opposite(each), [ir.Break(line=loop.line)], loop.line) for each in rest]
    loop.test = _plain(loop.test)
    _assume(loop.test, loop.body)


def _plain(test: Expr) -> Expr:
    """As true as it is, but perhaps not a bool."""
    match test:
        case ir.Unary("not", operand) if not test.constant:
            return _opposite(operand)
        case ir.Truth(operand) if operand.ty.kind == "list":
            return operand
        case ir.Binary(number, "!=", ir.Const(value=0)) if number.ty == INT and not test.constant:
            return number
        case ir.Binary(subject, "==" | "!=", ir.Const(value=None)) if _is_plain_object(subject):
            return subject if test.operator == "!=" else ir.negated(subject)
        case ir.Logical(operator, tests) if not test.constant:
            return ir.joined(operator, list(map(_plain, tests)))
    return test


def _opposite(test: Expr) -> Expr:
    match test:
        case ir.Unary("not", operand):
            return _plain(operand)
        case ir.MethodCall(items, "is_empty") if items.ty.kind == "list":
            return items
        case ir.Binary(number, "==", ir.Const(value=0)) if number.ty == INT and not test.constant:
            return number
        case ir.Binary(subject, "==" | "!=", ir.Const(value=None)) if _is_plain_object(subject):
            return subject if test.operator == "==" else ir.negated(subject)
        case ir.Binary(left, operator, right) if operator in _OPPOSITES and not test.constant:
            if left.ty == right.ty == INT or operator.endswith("in"):  # A NaN fails every comparison.
                return ir.binary(left, _OPPOSITES[operator], right, BOOL)
    return ir.negated(test)


def _is_plain_object(subject: Expr) -> bool:
    """Or None. The engine takes any such object for true, whatever its `__bool__`."""
    ty = subject.ty.without_none
    return ty.kind == "object" and is_plain_class(ty.info)


def _assume(test: Expr, body: list[ir.Stmt]) -> None:
    """A list that was just found to have items need not be tested again until something has happened."""
    items = ir.local_of(test)
    if not items or test.ty.kind != "list":
        return
    for statement in body:
        first = statement.branches[0] if isinstance(statement, ir.If) else statement
        name = "test" if isinstance(first, ir.Branch) else "value"
        value = getattr(first, name, None)
        if not isinstance(statement, ir.Assign | ir.If) or not value:
            return
        setattr(first, name, value := _given(items, value))
        if value.effects or not (isinstance(statement, ir.Assign) and statement.local):
            return
        if items in written_locals([statement]):
            return


def _given(items: ir.Local, node: Expr) -> Expr:
    """It follows what is evaluated first."""
    match node:
        case ir.Choice(ir.LocalRef(tested), then) if tested is items:
            return then.typed(node.ty)
        case ir.Choice(ir.Logical("and", [ir.LocalRef(tested), *rest])) if tested is items:
            return node.with_fields({"test": ir.joined("and", rest)})
        case ir.Index(first) | ir.Binary(first) if (changed := _given(items, first)) is not first:
            return ir.with_operands(node, [changed, *node.operands()[1:]])
    return node
