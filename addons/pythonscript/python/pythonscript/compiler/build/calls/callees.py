"""Decides what a call is calling."""

from contextlib import suppress

from mypy import nodes as n
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler import ir
from pythonscript.compiler.build import arguments, static_names
from pythonscript.compiler.build.analysis import effects
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.builtins import builtin_functions, library_functions
from pythonscript.compiler.build.calls import function_calls, method_calls
from pythonscript.compiler.build.values import closures, signatures, variables
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import exceptions, syntax
from pythonscript.compiler.model.types import INT, LOOSE_INT, Ty, gdscript_path, is_engine, narrow
from pythonscript.compiler.refusals import Unsupported

_OPERATIONS = (n.CallExpr, n.IndexExpr, n.OpExpr, n.ComparisonExpr)


def build_call(builder: Builder, site: n.CallExpr) -> Expr:
    is_lazy = bool(site.args) and isinstance(site.args[0], n.GeneratorExpr)
    if is_lazy and not all(_can_go_first(builder, later, site.args[0]) for later in site.args[1:]):
        with suppress(Unsupported):  # One over a set cannot be kept.
            statements, made = builder.detached(lambda: _build_call(builder, _evaluated_first(builder, site)))
            builder.statements += statements
            return made
    return _build_call(builder, site)


def _can_go_first(builder: Builder, argument: n.Expression, generator: n.Expression) -> bool:
    """Python evaluates the generator's first iterable before it."""
    if isinstance(argument, n.LambdaExpr):
        return True
    assert isinstance(generator, n.GeneratorExpr)
    may_both_fail = _may_fail(argument) and _may_fail(generator.sequences[0])
    return not may_both_fail and effects.has_no_effects(builder, argument)


def _may_fail(expression: n.Expression) -> bool:
    return any(isinstance(part, _OPERATIONS) for part in get_subexpressions(expression))


def _evaluated_first(builder: Builder, site: n.CallExpr) -> n.CallExpr:
    """A built-in would run a generator expression where it stands, before the arguments that follow it."""
    callee = (
        closures.evaluate_callee(builder, site.callee)
        if isinstance(site.callee, n.MemberExpr)
        else site.callee
    )
    given = [
        each
        if isinstance(each, n.LambdaExpr | n.RefExpr)
        else builder.placeholder(builder.spill(builder.expr(each)))
        for each in site.args
    ]
    held = n.CallExpr(callee, given, site.arg_kinds, site.arg_names)
    if site in builder.program.types:
        builder.program.types[held] = builder.program.types[site]
    return held


def _build_call(builder: Builder, site: n.CallExpr) -> Expr:
    callee = site.callee
    if isinstance(site.analyzed, n.CastExpr):
        return _cast(builder, builder.expr(site.analyzed.expr), builder.type_of(site))
    if isinstance(site.analyzed, n.NamedTupleExpr | n.EnumCallExpr):
        raise Unsupported("a class made by a call cannot be compiled", "Write it with `class`")
    if syntax.fullname(callee).startswith(library_functions.INTRINSICS):
        return library_functions.intrinsic(builder, site)
    if own := signatures.of_placeholder(builder, callee):
        made = ir.call_value(builder.expr(callee), arguments.bind(builder, site, own)[1])
        return function_calls.result(builder, own, made)
    if isinstance(callee, n.CallExpr) and syntax.callee_name(callee) == "builtins.getattr":
        subject, *rest = callee.args
        if (
            len(rest) == 1
            and isinstance(rest[0], n.StrExpr)
            and not builder.type_of(subject).has("any", "object")
        ):
            return method_calls.method_call(builder, site, subject, rest[0].value)
    if isinstance(callee, n.SuperExpr):
        return method_calls.super_call(builder, site, callee)
    info = syntax.class_named(callee)
    if info and (
        builder.program.owns(info) or is_engine(info) or gdscript_path(info) or exceptions.is_built_in(info)
    ):
        return function_calls.construct(builder, site, info)
    if isinstance(callee, n.MemberExpr) and not syntax.is_module(callee.expr):
        if owner := syntax.class_named(callee.expr):
            return method_calls.class_call(builder, site, owner, callee.name)
        return method_calls.method_call(builder, site, callee.expr, callee.name)
    node = callee.node if isinstance(callee, n.RefExpr) else None
    function = syntax.function_of(node)
    if node and function and isinstance(callee, n.RefExpr) and callee.kind == n.LDEF:
        target, signature = variables.read(builder, node), signatures.of_function(builder, function)
        return function_calls.result(
            builder, signature, ir.call_value(target, arguments.bind(builder, site, signature)[1])
        )
    if node and function and (home := builder.program.module_of(node)):
        name = static_names.global_reference(builder, home, builder.names.of_global(node))
        function_calls.note_await(builder, function)
        site = library_functions.with_heap_order(builder, site)
        return function_calls.invoke(builder, site, signatures.of_function(builder, function), name)
    if info or (node and not isinstance(node, n.Var)) or syntax.fullname(callee).startswith("random."):
        return builtin_functions.call_function(builder, site, syntax.fullname(callee))
    return function_calls.value_call(builder, site, builder.expr(callee))


def _cast(builder: Builder, expr: Expr, wanted: Ty) -> Expr:
    if expr.ty.kind == "object" and wanted.kind == "callable":
        return builder.expr_as(builder.placeholder(expr), wanted)
    if expr.ty.kind in ("any", "float") and wanted == INT:
        return expr.typed(LOOSE_INT)
    return expr.typed(narrow(expr.ty, wanted))
