"""Removes `Yield`. The body becomes a lambda from one frame to the next: see support/generator.gd."""

from pythonscript.compiler import ir
from pythonscript.compiler.model.types import CALLABLE, INT, Ty
from pythonscript.compiler.passes.resumption import CAPTURABLE, Resumption

_ITERATOR = Ty("iterator")


def remove_yields(scope: ir.Scope) -> bool:
    """Whether it was a generator."""
    for start in scope.body:
        if isinstance(start, ir.StartGenerator):
            scope.body.remove(start)
            _build(scope, start)
            return True
    return False


def _build(scope: ir.Scope, start: ir.StartGenerator) -> None:
    line = start.line
    machine = Resumption(scope.body, scope.locals, line)
    passed = _take_parameters(scope, machine.body)
    saved = machine.saved(list(passed))
    for _, statement in machine.returns():
        state = machine.suspensions.get(statement, 0)
        kept = map(ir.ref, saved if state else [])
        statement.value = ir.array([ir.literal(state), statement.value or ir.NULL, *kept])
    resume = ir.Local("resume", ir.NativeType("Callable"), is_temporary=True)
    first = [ir.ref(passed[local]) if local in passed else ir.zero_of(local.annotation) for local in saved]
    arguments = [ir.ref(resume), ir.array([ir.literal(0), ir.NULL, *first])]
    arguments += [ir.literal(True)] if start.has_handlers else []
    scope.locals[:] = [resume]
    scope.body[:] = [
        ir.Assign(ir.ref(resume), _as_lambda(machine, saved, line), line=line),
        ir.Return(ir.primitive("PyGenerator.new", arguments, _ITERATOR), line=line),
    ]


def _as_lambda(machine: Resumption, saved: list[ir.Local], line: int) -> ir.Lambda:
    parameter = ir.Local("frame", ir.NativeType("Array"), is_temporary=True)
    frame = ir.ref(parameter)
    delegates = any(state < 0 for state in machine.suspensions.values())
    state = ir.native("absi", [ir.index(frame, 0)], INT) if delegates else ir.index(frame, 0)
    restore = [ir.Assign(machine.state, state, line=line)] if machine.numbered else []
    restore += [ir.Assign(ir.ref(local), ir.index(frame, at), line=line) for at, local in enumerate(saved, 2)]
    own = [*(each.local for each in restore if each.local), *machine.locals]
    # The frame must not keep alive what the body lets go of.
    holds_objects = any(local.annotation == ir.VARIANT for local in saved)
    release = [ir.Eval(ir.void(ir.method(frame, "clear")), line=line)] if holds_objects else []
    parameters = list(map(ir.Param, [parameter, machine.sent, machine.thrown]))
    return ir.Lambda(parameters, [*restore, *release, *machine.body], list(dict.fromkeys(own)), ty=CALLABLE)


def _take_parameters(scope: ir.Scope, body: list[ir.Stmt]) -> dict[ir.Local, ir.Local]:
    """Those that the lambda cannot just capture become its locals. Gives the new parameter for each."""
    written = {
        statement.local if isinstance(statement, ir.For) else ir.local_of(statement.target)
        for block in ir.blocks(body)
        for statement in block
        if isinstance(statement, ir.Assign | ir.For)
    }
    passed = {}
    for parameter in scope.parameters:
        local = parameter.local
        if local in written or local.annotation not in CAPTURABLE:
            passed[local] = parameter.local = ir.Local(local.name, local.annotation, local.is_temporary)
    return passed
