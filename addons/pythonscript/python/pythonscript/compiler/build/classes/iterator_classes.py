"""Lets GDScript's `for` run over an object that has `__next__`."""

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import special_methods
from pythonscript.compiler.model.types import ANY, BOOL, instance_of

_ARRAY, _BOOL = ir.NativeType("Array"), ir.NativeType("bool")


def loop_methods(builder: Builder, info: n.TypeInfo) -> list[ir.Function]:
    """The engine's state of a loop is a one-item Array, which here holds the current item."""
    if "__next__" not in info.names or builder.program.root(info, "__next__") is not info:
        return []
    state, item = ir.Local("state", _ARRAY), ir.Local("item")
    first = ir.method(ir.self_ref(instance_of(info)), "_iter_next", [ir.ref(state)], BOOL, effects=True)
    return [
        ir.getter("_iter_init", _BOOL, first, state),
        _advance(builder.sibling(info), info),
        ir.getter("_iter_get", ir.VARIANT, ir.ref(item), item),
    ]


def _advance(builder: Builder, info: n.TypeInfo) -> ir.Function:
    builder.function, builder.line = "_iter_next", info.defn.line
    state = ir.Local("state", _ARRAY)
    statement = ir.Try(builder.new_local("error", ANY))
    test = ir.binary(ir.ref(statement.error), "is", ir.PrimitiveRef("PyExceptions.StopIteration"))
    end = ir.Return(ir.literal(False), line=builder.line)
    statement.handlers.append(ir.Handler(test, frozenset({"builtins.StopIteration"}), [end]))
    builder.add(statement)
    with builder.into(statement.body):
        item = special_methods.call_special(builder, ir.self_ref(instance_of(info)), "__next__")
        builder.assign(ir.index(ir.ref(state), 0), builder.expr(builder.placeholder(item)))
    builder.add(ir.Return(ir.literal(True)))
    return ir.Function(
        "_iter_next", [ir.Param(state)], _BOOL, builder.statements, builder.to_declare, line=builder.line
    )
