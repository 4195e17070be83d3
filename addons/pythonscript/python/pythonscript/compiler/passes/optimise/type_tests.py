"""Settles a test of a local's type where its assignments decide it, and makes the other tests quicker.

Inlining leaves many, such as `key is None` in a function that was given no key. Only what GDScript itself
guarantees counts as known, since a Python annotation may be untrue.
"""

from collections import defaultdict
from itertools import product

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import FLOAT, INT, NUMBER
from pythonscript.compiler.passes.optimise.dead_branches import Settler, drop_dead_branches

_Types = frozenset[str]
_NULL, _UNKNOWN = "null", "?"
_NUMBERS = frozenset({"int", "float"})
_CONSTANTS = {type(None): _NULL, bool: "bool", int: "int", float: "float", str: "String"}
_TESTABLE = {
    f"TYPE_{name.upper()}": name for name in ("bool", "int", "float", "String", "Array", "Dictionary")
}


def settle_type_tests(scope: ir.Scope) -> bool:
    """Whether it settled any."""
    has_settled = False
    while True:
        nodes = ir.by_class(ir.walk(*scope.body))
        if nodes[ir.Await] or not any(map(_as_test, (*nodes[ir.Binary], *nodes[ir.Primitive]))):
            return has_settled
        settler = _Settler(_held_types(scope, nodes))
        for statement in scope.body:
            ir.rewrite(statement, settler.simplified)
        if not settler.has_settled:
            return has_settled
        has_settled = True
        drop_dead_branches(scope.body, settler.answer_to)


def _as_test(node: Expr) -> tuple[ir.LocalRef, str, bool] | None:
    """An untyped local, the type that it is tested for, and the result if it has that type."""
    found: tuple[Expr, str, bool]
    match node:
        case ir.Binary(subject, "is", ir.Global(name, None)) if name in _TESTABLE.values():
            found = subject, name, True
        case ir.Binary(ir.Call(ir.Global("typeof", None), [subject]), "==" | "!=", ir.Global(name, None)):
            if name not in _TESTABLE:
                return None
            found = subject, _TESTABLE[name], node.operator == "=="
        case ir.Binary(subject, "==" | "!=", ir.Const(value=None)):
            found = subject, _NULL, node.operator == "=="
        case ir.Primitive("PyValues.is_none", [subject]):
            found = subject, _NULL, True
        case _:
            return None
    subject, name, result = found
    is_untyped = isinstance(subject, ir.LocalRef) and subject.local.annotation == ir.VARIANT
    return (subject, name, result) if is_untyped and isinstance(subject, ir.LocalRef) else None


def _held_types(scope: ir.Scope, nodes: ir.ByClass) -> dict[ir.Local, _Types]:
    values: defaultdict[ir.Local | None, list[Expr]] = defaultdict(list)
    for each in nodes[ir.Assign]:
        values[ir.local_of(each.target)].append(each.value)
    others = {each.local for each in nodes[ir.For]} | {each.error for each in nodes[ir.Try]}
    others.update(local for each in nodes[ir.Yield] for local in (each.sent, each.thrown))
    held = {
        local: _Types()
        for local in scope.locals
        if local.annotation == ir.VARIANT and local in values and local not in others
    }
    has_grown = True
    while has_grown:
        before = dict(held)
        for local in held:
            held[local] = held[local].union(*(_types_of(value, held) for value in values[local]))
        has_grown = held != before
    return held


def _types_of(value: Expr, held: dict[ir.Local, _Types]) -> _Types:
    match value:
        case ir.Const():
            return _Types({_CONSTANTS[type(value.value)]})
        case ir.Global(constant=True) if value.value is not None:
            return _Types({_CONSTANTS[type(value.value)]})
        case ir.LocalRef(local) if local in held:
            return held[local]
        case ir.LocalRef(local) if local.annotation in ir.SCALARS:
            return _Types({local.annotation.name})
        case ir.Call(ir.Global("pow" | "sqrt", None)) | ir.Primitive("PyNumbers.fpower" | "PyNumbers.sqrt_"):
            return _Types({"float"} if value.ty == FLOAT else {_UNKNOWN})
        case ir.Primitive("PyNumbers.fdiv"):
            return _Types({"float"})
        case ir.Choice():
            return _types_of(value.then, held) | _types_of(value.otherwise, held)
        case ir.Unary("-", operand):
            return _Types(each if each in _NUMBERS else _UNKNOWN for each in _types_of(operand, held))
        case ir.Binary(left, "+" | "-" | "*" | "/", right):
            pairs = product(_as_operand(left, held), _as_operand(right, held))
            return _Types(_of_arithmetic({*pair}) for pair in pairs)
    return _Types({_UNKNOWN})


def _as_operand(value: Expr, held: dict[ir.Local, _Types]) -> _Types:
    """The arithmetic has already believed what was annotated as a number."""
    types = _types_of(value, held)
    return _NUMBERS if _UNKNOWN in types and value.ty in (INT, FLOAT, NUMBER) else types


def _of_arithmetic(operands: set[str]) -> str:
    return _UNKNOWN if not operands <= _NUMBERS else "float" if "float" in operands else "int"


class _Settler(Settler):
    def __init__(self, held: dict[ir.Local, _Types]) -> None:
        super().__init__()
        self._held = held

    def simplified(self, node: Expr) -> Expr:
        test_of = _as_test(node) if isinstance(node, ir.Binary | ir.Primitive) else None
        return self._tested(node, *test_of) if test_of else super().simplified(node)

    def _tested(self, node: Expr, subject: ir.LocalRef, name: str, result: bool) -> Expr:
        types = self._held.get(subject.local)
        if types and _UNKNOWN not in types and (name not in types or len(types) == 1):
            return self.answer((name in types) == result)
        if name == _NULL or (isinstance(node, ir.Binary) and node.operator == "is"):
            return node
        subject.local.is_opaque = True
        test = ir.is_type(subject, name)  # A third of the time that `typeof` takes.
        return test if result else ir.negated(test)
