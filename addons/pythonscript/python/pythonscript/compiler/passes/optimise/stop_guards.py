"""Removes a generator's guard against a `StopIteration`, if nothing raises one or another guard will do."""

from collections.abc import Container

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import ANY, BOOL
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.rewriter import Rewriter, beyond_reach
from pythonscript.compiler.passes.optimise.splicing import copied
from pythonscript.compiler.primitives import failures

_STOP = "StopIteration"
_NATIVE = ("list", "dict", "set", "str", "random")
_RUN_NO_CODE = ("PyValues.each", "PyIterator.iter", "PyGenerator.over")
"""But for an `__iter__`, which has no business raising it."""


def remove_needless_guard(definitions: Definitions, function: Definition) -> None:
    if (guard := _guard_of(function)) and not _may_stop(definitions, function, guard.body):
        _unwrap(guard, function.code.body)


def guard_each_next(definitions: Definitions, function: Definition) -> None:
    """Where only its own calls of `next` could raise one, each does what the guard would."""
    guard = _guard_of(function)
    if not guard or function.has(ir.Lambda) or len(function.nodes[ir.Try]) > 1:
        return
    nodes = ir.walk(*guard.body)
    asked = set(filter(is_next, nodes)).difference(beyond_reach(nodes))
    if not asked or _may_stop(definitions, function, guard.body, asked):
        return

    def guarded(rewriter: Rewriter, node: Expr) -> Expr | None:
        if not is_next(node):
            return None
        items = rewriter.reusable(node.operands()[0])
        result, stop = (
            ir.method(items, "get", [ir.StringName("result")]),
            ir.PrimitiveRef(f"PyExceptions.{_STOP}"),
        )
        made = ir.choice(ir.has_type(result, "NIL"), ir.new(stop), ir.new(stop, [result]), ANY)
        error = ir.Assign(ir.ref(guard.error), made)
        has_ended = ir.negated(ir.method(items, "advance", [], BOOL, effects=True))
        rewriter.if_(has_ended, [error, *copied(guard.handlers[0].body)])
        return rewriter.temporary(ir.field(items, "value", node.ty))

    _unwrap(guard, function.code.body)
    Rewriter(definitions, function, function.code, [guarded]).run(is_hot=False)
    function.refresh()


def _unwrap(guard: ir.Try, body: list[ir.Stmt]) -> None:
    at = body.index(guard)
    body[at : at + 1] = guard.body


def is_next(node: ir.Node) -> bool:
    match node:
        case ir.MethodCall(items, "next", []):
            return items.ty.kind == "iterator"
    return False


def steps_within(generator: Definition, consumer: Definition) -> list[ir.Stmt]:
    """Without its guard, if the consumer is a generator whose own guard would do just the same."""
    is_only_try = len(consumer.nodes[ir.Try]) == 1 and _guard_of(consumer)
    if not (is_only_try and (guard := _guard_of(generator))):
        return generator.steps
    return [step for each in generator.steps for step in (guard.body if each is guard else [each])]


def _guard_of(function: Definition) -> ir.Try | None:
    """None with a `try` of the program's own around a `yield`, where a `StopIteration` could be thrown in."""
    if not function.is_generator or any(each.has_handlers for each in function.nodes[ir.StartGenerator]):
        return None
    guards = (each for each in function.code.body if isinstance(each, ir.Try))
    return next((each for each in guards if any(isinstance(node, ir.Yield) for node in ir.walk(each))), None)


def _may_stop(
    definitions: Definitions, generator: Definition, body: list[ir.Stmt], excepted: Container[ir.Node] = ()
) -> bool:
    pending, seen = [(generator, body)], set[Definition]()
    for function, statements in pending:
        for node in ir.walk(*statements):
            callees = definitions.callees(node, function)
            if not callees and node not in excepted and _may_stop_by_itself(node):
                return True
            pending += [(each, each.code.body) for each in callees if not (each.is_generator or each in seen)]
            seen.update(callees)
    return False


def _may_stop_by_itself(node: ir.Node) -> bool:
    match node:
        case ir.Raise():
            return node.kind in ("", _STOP)
        case ir.MethodCall() if node.receiver.ty.kind in _NATIVE:
            return False
        case ir.Primitive(name="Py.fail" | "Py.failed"):
            return node.arguments[0].value == _STOP
        case ir.Primitive(purity=ir.Purity.IMPURE) if node.name not in _RUN_NO_CODE:
            behaviour = failures.behaviour(node.name)
            is_given_code = any(each.ty.has("callable") for each in node.arguments)
            return _STOP in behaviour.kinds or behaviour.special_methods != frozenset() or is_given_code
        case ir.Primitive():
            return False
    return isinstance(node, ir.Expr) and node.purity is ir.Purity.IMPURE
