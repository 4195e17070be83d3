"""Which functions may run very often, by a static estimate of how often each call is made."""

from collections.abc import Iterator

from pythonscript.compiler import ir
from pythonscript.compiler.model.layout import EVERY_FRAME, TAKE_CALLBACKS
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions

_REPEATED = 16.0
"""How many times a loop goes round, a recursion recurs or a lambda is called."""
_EACH_FRAME = 8.0
_BRANCH = 0.5
_HOT = 2.0
_MOST = _REPEATED**2
"""Without a limit, the estimate for a recursion would never settle."""

_Calls = dict[Definition, float]
"""How often each callee is called, for one run of the caller."""


def hot_functions(definitions: Definitions) -> set[Definition]:
    calls = {function: _calls_in(function, definitions) for function in definitions.functions}
    runs = {function: _least_runs(function, calls) for function in calls}
    pending = list(calls)
    while pending:
        caller = pending.pop()
        for callee, times in calls[caller].items():
            if (estimate := min(runs[caller] * times, _MOST)) > runs[callee]:
                runs[callee] = estimate
                pending.append(callee)
    return {function for function, estimate in runs.items() if estimate >= _HOT}


def _least_runs(function: Definition, calls: dict[Definition, _Calls]) -> float:
    if any(function in calls[callee] for callee in calls[function]):
        return _REPEATED
    return _EACH_FRAME if function.code.name in EVERY_FRAME else 1.0


def _calls_in(function: Definition, definitions: Definitions) -> _Calls:
    calls: _Calls = {}
    for node, times in _uses(function.code.body, 1.0, function):
        if isinstance(node, ir.New):
            callees = definitions.versions(node.ty.info, "_init")[:1] if node.ty.info else []
        else:
            callees = definitions.callees(definitions.as_call(node, function), function)
        for callee in callees:
            calls[callee] = max(calls.get(callee, 0.0), times)
    return calls


def _uses(block: list[ir.Stmt], times: float, function: Definition) -> Iterator[tuple[ir.Expr, float]]:
    """Each call or property, with how often it runs. What raises or handles an error is taken never to."""
    for clause in ir.clauses(block):
        inner = times
        if isinstance(clause, ir.Raise):
            continue
        if isinstance(clause, ir.Try):
            yield from _uses([*clause.body, *clause.orelse, *clause.final], times, function)
        elif isinstance(clause, ir.Branch):
            inner *= _BRANCH
        elif isinstance(clause, (ir.For, ir.While)) and not function.waits_in([clause]):
            inner *= _REPEATED
        for operand in clause.children:
            if isinstance(operand, ir.Expr):
                yield from _in_expression(operand, inner if isinstance(clause, ir.While) else times, function)
        if body := ir.body_of(clause):
            yield from _uses(body, inner, function)


def _in_expression(root: ir.Expr, times: float, function: Definition) -> Iterator[tuple[ir.Expr, float]]:
    nodes, callbacks = [root], set[ir.Expr]()
    for node in nodes:
        nodes += node.operands()
        if isinstance(node, (ir.Call, ir.MethodCall, ir.New)) or (
            isinstance(node, ir.Field) and node.effects
        ):
            yield node, times
            if node.holds_lambda and isinstance(node, ir.MethodCall) and node.name in TAKE_CALLBACKS:
                callbacks.update(node.arguments)
        elif isinstance(node, ir.Lambda):
            yield from _uses(node.body, 0.0 if node in callbacks else times * _REPEATED, function)
