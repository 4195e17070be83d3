"""`send`, `throw` and `close`."""

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import arguments
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import exception_objects
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import exceptions
from pythonscript.compiler.model.types import ANY, BOOL, Ty
from pythonscript.compiler.refusals import Unsupported


def applies(builder: Builder, receiver: Ty, name: str) -> bool:
    if receiver.kind == "any":  # The other two can be called by their names.
        return name == "throw" and not builder.program.definers[name]
    return receiver.kind == "iterator" and name in ("send", "throw", "close")


def call(builder: Builder, site: n.CallExpr, receiver: Expr, name: str) -> Expr:
    ty = receiver.ty.without_none
    if name == "close":
        return ir.void(ir.method(receiver, name))
    given = [value for _, value in arguments.spread(builder, site)]
    if len(given) != 1:
        raise Unsupported(f"`{name}` can only be given one argument", "Pass the exception itself")
    builder.facts.tell("StopIteration is raised")
    held = builder.spill(receiver, "generator")
    generator = ir.primitive("PyGenerator.over", [held], Ty("iterator", (ty.item,)))
    if name == "send":
        sent = builder.expr_as(given[0], ty.args[1] if len(ty.args) == 3 else ANY)
        return ir.method(generator, name, [sent], ty.item, effects=True)
    thrown = builder.type_of(given[0])
    if not (thrown.has("any") or all(exceptions.is_exception(each.info) for each in thrown.options)):
        raise Unsupported("`throw` can only be given an exception", "Pass one, or its class")
    error = builder.temporary(exception_objects.instance(builder, given[0]), "error")
    generator = builder.temporary(generator, "generator")
    with builder.if_(ir.negated(ir.method(generator, "can_handle", [], BOOL))):
        builder.evaluate(ir.void(ir.method(held.typed(generator.ty), "close")))
        builder.add(ir.Raise("", error, exceptions.UNKNOWN))
    return ir.method(generator, name, [error], ty.item, effects=True)
