"""Rewrites a function to hold its pairs as `flow` has decided."""

from collections.abc import Mapping
from dataclasses import replace

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import INT, UNBOXED_PAIR
from pythonscript.compiler.passes.optimise.definitions import Definition
from pythonscript.compiler.passes.optimise.unboxing.flow import Flow, is_pair_display, part_read
from pythonscript.compiler.passes.optimise.unboxing.shapes import PAIR, Shape
from pythonscript.compiler.passes.optimise.unboxing.vectors import VECTOR, boxed, unboxed

_ARRAY = ir.NativeType("Array")
_OPERAND = {
    ir.Assign: "value",
    ir.Branch: "test",
    ir.Eval: "value",
    ir.For: "items",
    ir.Handler: "test",
    ir.Raise: "message",
    ir.Return: "value",
    ir.While: "test",
    ir.Yield: "value",
}


class Conversion:
    def __init__(self, flow: Flow, copies: Mapping[Definition, str]) -> None:
        self._flow, self._copies = flow, copies

    def convert(self, scope: ir.Scope) -> None:
        self._statements(scope.body)
        for parameter in scope.parameters:
            local = parameter.local
            if local in self._flow.entries and self._flow.shapes[local].is_unboxed:
                parameter.local = replace(local)
                scope.locals.append(local)
                given = unboxed(ir.ref(parameter.local, PAIR))
                scope.body.insert(0, ir.Assign(ir.ref(local, given.ty), given, line=scope.body[0].line))
        for local in (*scope.locals, *(each.local for each in scope.parameters)):
            local.annotation = _declared(local.annotation, self._flow.shapes[local])
        if isinstance(scope, ir.Function):
            scope.result = _declared(scope.result, self._flow.shapes[scope])

    def redeclare(self, field: ir.VarDef) -> None:
        if field.annotation == _ARRAY and self._flow.shapes[field].is_unboxed:
            field.annotation = VECTOR

    def _statements(self, block: list[ir.Stmt]) -> None:
        for statement in block:
            name = _OPERAND.get(type(statement), "")
            if operand := getattr(statement, name, None):
                setattr(statement, name, self._operand(statement, 0, operand))
            if isinstance(statement, ir.Assign):
                statement.target = self._value(statement.target)
            elif not isinstance(statement, ir.Eval | ir.Return):
                self._statements([each for each in statement.children if isinstance(each, ir.Stmt)])

    def _operand(self, user: ir.Node, at: int, operand: Expr) -> Expr:
        value, is_unboxed = self._value(operand), self._flow.shapes[operand].is_unboxed
        if is_unboxed and (user, at) in self._flow.tested:
            return ir.binary(value, "!=", ir.NULL)
        wanted = self._flow.wanted.get((user, at))
        if wanted is None or wanted.is_unboxed == is_unboxed:
            return value
        return boxed(value, operand.ty) if is_unboxed else unboxed(value)

    def _value(self, node: Expr) -> Expr:
        if isinstance(node, ir.Lambda):
            self.convert(node)
            return node
        at = part_read(node)
        if at is not None and self._flow.shapes[pair := node.operands()[0]].is_unboxed:
            return ir.primitive("PyPairs.part", [self._value(pair), ir.literal(at)], INT)
        operands = tuple(self._operand(node, at, each) for at, each in enumerate(node.operands()))
        is_unboxed = self._flow.shapes[node].is_unboxed
        if is_unboxed and is_pair_display(node):
            return ir.primitive("PyPairs.of", operands, UNBOXED_PAIR)
        changed = node if operands == node.operands() else ir.with_operands(node, operands)
        if isinstance(changed, ir.Call) and (callee := self._flow.calls.get(node)) and callee in self._copies:
            changed = replace(changed, callee=changed.callee.with_fields({"name": self._copies[callee]}))
        return changed.typed(UNBOXED_PAIR) if is_unboxed and node.ty == PAIR else changed


def _declared(annotation: ir.NativeType, shape: Shape) -> ir.NativeType:
    if not shape.is_unboxed or annotation == ir.VOID:
        return annotation
    return VECTOR if annotation == _ARRAY or not shape.root.may_be_none else ir.VARIANT
