"""`try`, `raise` and `assert`."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import native_types
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.builtins import attribute_functions
from pythonscript.compiler.build.expressions import targets
from pythonscript.compiler.build.values import exception_objects, logic, type_tests
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import exceptions, syntax
from pythonscript.compiler.model.types import ANY, BOOL, NONE, STR
from pythonscript.compiler.refusals import Unsupported


def build_try(builder: Builder, statement: n.TryStmt) -> None:
    if statement.is_star:
        raise Unsupported("`except*` cannot be compiled", "Raise one exception at a time, and use `except`")
    built = ir.Try(builder.new_local("error", ANY))
    builder.add(built)
    with builder.into(built.body), watching_attributes(builder, list(filter(None, statement.types))):
        builder.block(statement.body)
    for classes, name, body in zip(statement.types, statement.vars, statement.handlers, strict=True):
        with builder.refusing(classes or body):
            handler = handler_for(builder, built, [classes] if classes else None)
            builder.handled.append(built.error)
            with builder.into(handler.body):
                if name:
                    targets.assign(builder, name, ir.ref(built.error))
                builder.block(body)
            builder.handled.pop()
    for block, statements in ((statement.else_body, built.orelse), (statement.finally_body, built.final)):
        with builder.into(statements):
            if block:
                builder.block(block)


@contextmanager
def watching_attributes(builder: Builder, caught: list[n.Expression]) -> Iterator[None]:
    outer = builder.check_attribute
    if "builtins.AttributeError" in map(syntax.fullname, _alternatives(caught)):
        builder.check_attribute = partial(attribute_functions.require, builder)
    try:
        yield
    finally:
        builder.check_attribute = outer


def handler_for(builder: Builder, statement: ir.Try, classes: list[n.Expression] | None) -> ir.Handler:
    """Add a handler with an empty body. With no list of classes, it catches everything."""
    wanted = _alternatives(classes or [])
    known = [syntax.class_named(each) for each in wanted]
    names = frozenset(info.fullname for info in known if info) if classes is not None else exceptions.UNKNOWN
    test = None
    if exceptions.BASE not in names:
        prelude, test = builder.detached(partial(_matches, builder, ir.ref(statement.error), wanted))
        if prelude:
            raise Unsupported(
                "these classes are too involved for an `except`", "Put them in a variable first"
            )
    statement.handlers.append(ir.Handler(test, names if all(known) else frozenset(), line=builder.line))
    return statement.handlers[-1]


def _alternatives(classes: list[n.Expression]) -> list[n.Expression]:
    return [
        one
        for each in classes
        for one in (_alternatives(each.items) if isinstance(each, n.TupleExpr) else [each])
    ]


def _matches(builder: Builder, error: Expr, classes: list[n.Expression]) -> Expr:
    tests = [
        type_tests.is_instance(builder, error, info)
        if (info := syntax.class_named(each))
        else ir.primitive("PyHandlers.matches", [error, builder.expr(each)], BOOL)
        for each in classes
    ]
    return ir.joined("or", tests)


def build_raise(builder: Builder, statement: n.RaiseStmt) -> None:
    error = statement.expr
    if error is None:
        if not builder.handled:
            raise Unsupported(
                "a bare `raise` can only be compiled inside its `except`",
                "Pass the exception in, and raise that",
            )
        return builder.add(ir.Raise("", ir.ref(builder.handled[-1])))
    info = syntax.class_named(error.callee if isinstance(error, n.CallExpr) else error)
    if info and info.has_base("builtins.StopIteration"):
        builder.facts.tell("StopIteration is raised")
    arguments = error.args if isinstance(error, n.CallExpr) else []
    if info and not statement.from_expr and _is_plain(builder, info, arguments):
        return builder.add(ir.Raise(info.name, builder.expr(arguments[0]) if arguments else ir.NULL))
    parts = [error, *filter(None, [statement.from_expr])]
    made, *cause = builder.ordered([partial(exception_objects.instance, builder, part) for part in parts])
    value = ir.primitive("PyExceptions.with_cause", [made, *cause], effects=True) if cause else made
    builder.add(ir.Raise("", value, exceptions.ancestry(info) if info else exceptions.UNKNOWN))


def _is_plain(builder: Builder, info: n.TypeInfo, arguments: list[n.Expression]) -> bool:
    """Whether a name and a message say it all, so that no object is needed unless it is caught."""
    is_worded = len(arguments) < 2 and all(builder.type_of(argument) == STR for argument in arguments)
    is_built_in = exceptions.is_built_in(info) and not native_types.class_name(builder.unit, info).script
    return is_worded and is_built_in and info.name != "KeyError"


def build_assert(builder: Builder, statement: n.AssertStmt) -> None:
    with builder.if_(logic.condition(builder, statement.expr, negate=True)):
        message = builder.expr_as(statement.msg, ANY) if statement.msg else ir.NULL
        if message.ty == STR or not statement.msg:
            return builder.add(ir.Raise("AssertionError", message))
        error = ir.new(ir.type_ref(ir.NativeType("PyExceptions.AssertionError"), NONE), [message])
        builder.add(ir.Raise("", error, exceptions.built_in_ancestry("AssertionError")))
