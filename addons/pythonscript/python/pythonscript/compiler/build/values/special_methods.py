"""Calls of `__len__`, `__add__` and the like."""

from collections.abc import Callable
from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import logic, unions
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import slots, special_methods, syntax
from pythonscript.compiler.model.types import ANY, BOOL
from pythonscript.compiler.refusals import Unsupported

NOT_IMPLEMENTED: Expr = ir.StringName("NotImplemented", ty=ANY, purity=ir.Purity.CONSTANT)
"""No other Python value is a StringName."""


def call_special(builder: Builder, receiver: Expr, name: str, *operands: Expr) -> Expr:
    if not all(
        option.info and builder.program.defines(option.info, name)
        for option in receiver.ty.without_none.options
    ):
        raise Unsupported(
            f"`{receiver.ty}` does not define `{name}`", "Define it, or convert the value first"
        )
    return builder.call(
        syntax.call_of(
            n.MemberExpr(builder.placeholder(receiver), name), list(map(builder.placeholder, operands))
        )
    )


def note_operands(builder: Builder, name: str, *operands: Expr) -> None:
    """They are passed to whichever class's method of that name the running program finds."""
    for at, operand in enumerate(operands):
        slots.record_store(builder.facts, slots.Slot(None, name, at), operand.ty)


def call_if_defined(
    builder: Builder, name: str, operands: list[Expr], otherwise: Callable[..., Expr]
) -> Expr:
    """An operation on a value that may or may not be an object with a special method for it.

    `otherwise` is given the operands, and builds the operation for every other kind of value.
    """
    subject = operands[0].ty.without_none
    if subject.kind == "object":
        return call_special(builder, operands[0], name, *operands[1:])
    if not subject.has("any", "object") or not special_methods.may_have(builder.program, subject, name):
        return otherwise(*operands)
    # Held untyped, since GDScript does not parse a branch that the operands' types rule out.
    value, *rest = (builder.temporary(operand.typed(ANY)).typed(operand.ty) for operand in operands)
    note_operands(builder, name, *rest)
    return logic.choose(
        builder,
        ir.primitive("PyValues.has", [value, ir.StringName(name)], BOOL),
        ([], ir.method(value, "call", [ir.StringName(name), *rest], effects=True)),
        unions.build_branch(builder, partial(otherwise, value.typed(ANY), *rest)),
    )
