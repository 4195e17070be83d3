"""Sends each kind of mypy node to the module that builds it."""

import ast
import re

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build.analysis import narrowing
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.calls import callees
from pythonscript.compiler.build.expressions import (
    comparisons,
    coroutines,
    members,
    operators,
    references,
    seen_types,
    yields,
)
from pythonscript.compiler.build.loops import comprehensions, iterables, iterators
from pythonscript.compiler.build.sources import Source
from pythonscript.compiler.build.statements import (
    assignments,
    contexts,
    control_flow,
    functions,
    patterns,
    raising,
)
from pythonscript.compiler.build.values import closures, coercion, displays, enum_members, logic, subscripts
from pythonscript.compiler.check.silenced import is_silenced
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.slots import Slot
from pythonscript.compiler.model.types import BYTES, Ty
from pythonscript.compiler.refusals import Unsupported

_REFUSED_EXPRESSIONS: dict[type, tuple[str, str]] = {
    n.ComplexExpr: ("complex numbers cannot be compiled", "Use a Vector2 or two floats"),
    n.EllipsisExpr: ("`...` is not a value in compiled code", "Use None"),
    n.SliceExpr: ("a slice cannot be used here", "Slice a list, tuple, str or bytes"),
    n.SuperExpr: (
        "only methods and properties can be reached through super()",
        "Name the base class, or use `self` for a field",
    ),
}
_REFUSED_STATEMENTS: dict[type, tuple[str, str]] = {
    n.ClassDef: ("a class cannot be defined here", "Move it to the top level of the module"),
    n.Decorator: ("this decorator is for a class's or a module's functions", "Remove it"),
}
_DECLARATIONS = (n.PassStmt, n.GlobalDecl, n.NonlocalDecl, n.TypeAliasStmt)


def _build_expression(builder: Builder, expression: n.Expression) -> Expr:
    match expression:
        case n.NameExpr():
            return references.build_name(builder, expression)
        case n.MemberExpr():
            return members.build_member(builder, expression)
        case n.CallExpr():
            return callees.build_call(builder, expression)
        case n.StrExpr() if "\ufffd" in expression.value and _has_surrogate(builder, expression):
            raise Unsupported("Godot's strings cannot hold a lone surrogate", "Use bytes")
        case n.IntExpr() | n.FloatExpr() | n.StrExpr():
            return ir.literal(expression.value)
        case n.BytesExpr():
            data = syntax.bytes_value(expression)
            return ir.native("PackedByteArray", [ir.array(map(ir.literal, data))] if data else [], BYTES)
        case n.OpExpr() if expression.op in ("and", "or"):
            return logic.boolean_operation(builder, expression)
        case n.OpExpr() | n.UnaryExpr():
            return operators.build_operation(builder, expression)
        case n.ComparisonExpr():
            return comparisons.build_comparison(builder, expression)
        case n.ConditionalExpr():
            return logic.conditional(builder, expression)
        case n.IndexExpr():
            return subscripts.build_subscript(builder, expression)
        case n.ListExpr() | n.TupleExpr() | n.SetExpr():
            return displays.collection(builder, expression)
        case n.DictExpr():
            return displays.dictionary(builder, expression)
        case n.ListComprehension() | n.SetComprehension() | n.DictionaryComprehension():
            return comprehensions.build_comprehension(builder, expression)
        case n.GeneratorExpr():
            return iterators.generator(builder, expression)
        case n.LambdaExpr():
            return closures.lambda_value(builder, expression)
        case n.AssignmentExpr():
            return assignments.walrus(builder, expression)
        case n.AwaitExpr():
            return coroutines.await_value(builder, expression)
        case n.YieldExpr():
            return yields.build_yield(builder, expression)
        case n.YieldFromExpr():
            return yields.build_yield_from(builder, expression)
        case n.SuperExpr() if expr := members.super_property(builder, expression):
            return expr
    fallback = ("this kind of expression cannot be compiled", "Write it with plainer constructs")
    raise Unsupported(*_REFUSED_EXPRESSIONS.get(type(expression), fallback))


class Dispatcher(Builder):
    def raw_expr(self, expression: n.Expression, *, keep_union: bool = False) -> Expr:
        if expression in self.placeholders:
            return self.placeholders[expression]
        try:
            expr = _build_expression(self, expression)
        except Unsupported as error:
            error.line = error.line or max(expression.line, 0)
            raise
        if expression in self.program.dynamic_receivers:
            return ir.primitive("Py.live", [expr])
        return seen_types.with_seen_type(self, expression, expr, keep_union=keep_union)

    def expr_as(self, expression: n.Expression, declared: Ty, slot: Slot | None = None) -> Expr:
        if declared.without_none.kind == "callable":
            expr = closures.callable_value(
                self, expression, declared.without_none.args[:-1] if declared.without_none.args else None
            )
        elif declared.has("iterable") and (info := syntax.class_named(expression)) and info.is_enum:
            expr = enum_members.members(self, info)
        else:
            narrowing.check_copy(self, expression, declared)
            expr = displays.as_written(self, expression)
        if declared.without_none.kind == "callable":
            closures.note_results(self, [expr.ty, self.type_of(expression)], declared.without_none)
        elif is_silenced(self.unit.module.source, self.line, expression.end_line or self.line):
            coercion.check_hidden_mismatch(self, expr.ty, declared, slot)
        return coercion.coerce(self, expr, declared, slot)

    def stmt(self, statement: n.Statement) -> None:
        _build_statement(self, statement)

    def call(self, site: n.CallExpr) -> Expr:
        return callees.build_call(self, site)

    def get_attribute(self, owner: Expr, name: str) -> Expr:
        return members.of_value(self, owner, name)

    def iterate(
        self,
        iterable: n.Expression,
        target: n.Expression | None = None,
        *,
        ordered: bool = True,
        stop: Expr | None = None,
    ) -> Source:
        return iterables.iterate(self, iterable, target, ordered=ordered, stop=stop)


def _build_statement(builder: Builder, statement: n.Statement) -> None:
    if syntax.is_filler(statement) or isinstance(statement, _DECLARATIONS):
        return
    match statement:
        case n.ExpressionStmt():
            control_flow.build_effect(builder, statement.expr)
        case n.AssignmentStmt():
            assignments.build_assignment(builder, statement)
        case n.OperatorAssignmentStmt():
            assignments.augmented(builder, statement)
        case n.ImportBase():
            control_flow.load_deferred(builder, statement)
        case n.DelStmt():
            assignments.delete(builder, statement)
        case n.IfStmt():
            control_flow.build_if(builder, statement)
        case n.WhileStmt() | n.ForStmt():
            control_flow.build_loop(builder, statement)
        case n.MatchStmt():
            patterns.build_match(builder, statement)
        case n.ReturnStmt():
            control_flow.build_return(builder, statement.expr)
        case n.BreakStmt():
            control_flow.build_break(builder)
        case n.ContinueStmt():
            builder.add(ir.Continue())
        case n.RaiseStmt():
            raising.build_raise(builder, statement)
        case n.TryStmt():
            raising.build_try(builder, statement)
        case n.WithStmt():
            contexts.build_with(builder, statement)
        case n.AssertStmt():
            raising.build_assert(builder, statement)
        case n.FuncDef() if builder.function:
            functions.nested_function(builder, statement)
        case _:
            fallback = ("this statement cannot be compiled here", "Move it to the top level of the module")
            raise Unsupported(*_REFUSED_STATEMENTS.get(type(statement), fallback))


def _has_surrogate(builder: Builder, literal: n.StrExpr) -> bool:
    """mypy has already replaced it."""
    tree = builder.unit.module.source.tree
    near = (
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and node.lineno <= literal.line <= (node.end_lineno or 0)
    )
    return any(isinstance(node.value, str) and re.search("[\ud800-\udfff]", node.value) for node in near)
