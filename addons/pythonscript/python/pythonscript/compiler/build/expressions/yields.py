"""The body of a generator, and `yield`."""

from collections.abc import Iterator
from contextlib import contextmanager

from mypy import nodes as n
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler import ir
from pythonscript.compiler.build import sources
from pythonscript.compiler.build.builder import Builder, Yields
from pythonscript.compiler.build.values import coercion, special_methods
from pythonscript.compiler.check.stdlib_index import is_library
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import exceptions, syntax
from pythonscript.compiler.model.types import ANY, Ty
from pythonscript.compiler.refusals import Unsupported

_CONTAINERS = ("list", "tuple", "str", "bytes", "range", "dict")


@contextmanager
def generator_body(builder: Builder, function: n.FuncDef) -> Iterator[None]:
    """For building the statements of a function that yields."""
    if function.is_coroutine:
        raise Unsupported("an `async def` that yields cannot be compiled", "Build a list and return it")
    declared = builder.result
    has_handlers = any(
        isinstance(statement, n.TryStmt | n.WithStmt)
        and any(isinstance(part, n.YieldExpr | n.YieldFromExpr) for part in get_subexpressions(statement))
        for statement in syntax.statements(function.body.body)
    )
    builder.yields = Yields(declared.item, has_handlers)
    builder.result = declared.args[2] if declared.kind == "iterator" and len(declared.args) == 3 else ANY
    builder.result_slot, builder.result_annotation = None, ir.VARIANT
    builder.may_outlive_objects = True
    builder.add(ir.StartGenerator(has_handlers))
    if is_library(builder.facts.module) or not builder.facts.ask("StopIteration is raised"):
        yield
        return
    # If that left a generator, its consumer would take it for the end.
    statement = ir.Try(builder.new_local("error", ANY))
    builder.add(statement)
    with builder.into(statement.body):
        yield
    error = ir.ref(statement.error)
    instead = ir.new(_built_in("RuntimeError"), [ir.literal("generator raised StopIteration")])
    raising = ir.Raise(
        "",
        ir.primitive("PyExceptions.with_cause", [instead, error], effects=True),
        exceptions.built_in_ancestry("RuntimeError"),
        line=builder.line,
    )
    test = ir.binary(error, "is", _built_in("StopIteration"))
    statement.handlers.append(
        ir.Handler(test, frozenset({"builtins.StopIteration"}), [raising], line=builder.line)
    )


def _built_in(name: str) -> Expr:
    return ir.PrimitiveRef(f"PyExceptions.{name}")


def _yields(builder: Builder) -> Yields:
    if builder.yields is None:
        raise Unsupported("a lambda cannot yield", "Write it with `def`")
    return builder.yields


def _suspend(builder: Builder, value: Expr, received: Ty | None, *, delegates: bool = False) -> Expr:
    """Gives what is sent in, or what the generator that it delegates to returns."""
    sent = builder.new_local("received", ANY) if received and received.kind != "none" else None
    thrown = builder.new_local("raised", ANY) if _yields(builder).has_handlers else None
    builder.add(ir.Yield(value, sent, thrown, delegates))
    if thrown:
        with builder.if_(ir.ref(thrown)):
            builder.add(ir.Raise("", ir.ref(thrown), exceptions.UNKNOWN))
    return ir.ref(sent, received) if sent and received else ir.NULL


def build_yield(builder: Builder, expression: n.YieldExpr, *, is_used: bool = True) -> Expr:
    item = _yields(builder).item
    value = builder.expr_as(expression.expr, item) if expression.expr else ir.NULL
    return _suspend(builder, value, builder.type_of(expression) if is_used else None)


def build_yield_from(builder: Builder, expression: n.YieldFromExpr, *, is_used: bool = True) -> Expr:
    item, operand = _yields(builder).item, expression.expr
    if builder.type_of(operand).kind in _CONTAINERS or syntax.class_named(operand):
        builder.iterate(operand).run(
            lambda each: builder.discard(
                _suspend(builder, coercion.coerce(builder, sources.as_value(each), item), None)
            )
        )
        return ir.NULL
    source = builder.expr(operand)
    if source.ty.kind == "object" and source.ty.info and builder.program.defines(source.ty.info, "__iter__"):
        source = special_methods.call_special(builder, source, "__iter__")
    source = coercion.coerce(builder, source, Ty("iterable", (item,)))
    inner = ir.primitive("PyGenerator.over", [source], Ty("iterator"), effects=True)
    return _suspend(builder, inner, builder.type_of(expression) if is_used else None, delegates=True)
