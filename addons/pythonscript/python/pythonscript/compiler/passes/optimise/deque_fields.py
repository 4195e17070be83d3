"""Gives a class that holds a `deque` fields for the deque's list and limits. A setter keeps them in step.

A method reads its own fields for nothing, and another object's by name.
"""

from pythonscript.compiler import ir
from pythonscript.compiler.check.stdlib_index import SHIPPED
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.stdlib import is_deque
from pythonscript.compiler.model.types import INT, Ty
from pythonscript.compiler.passes.optimise.definitions import class_of
from pythonscript.compiler.passes.optimise.rewriter import Rewriter
from pythonscript.compiler.stdlib.deques import _SHORT

_COMPARISONS = ("<", "<=", "==", "!=", ">", ">=")
_FIXED = {"_slots": "Array", "_room": "int", "_short_room": "int"}
"""The fields that a deque never assigns again, with their types."""


class DequeFields:
    def __init__(self, classes: list[ir.Class]) -> None:
        self._variables = {
            (cls.ty.info, each.name): (cls, each)
            for cls in classes
            for each in cls.variables
            if holds_a_deque(each)
        }

    def read_directly(self, rewriter: Rewriter, node: Expr) -> Expr | None:
        match node:
            case ir.Field(ir.Field(owner, name, stored=True) as deque, part) if part in _FIXED and is_deque(
                deque.ty
            ):
                info = class_of(owner, rewriter.function)
                for ancestor in info.mro if info and rewriter.is_hot else ():
                    if found := self._variables.get((ancestor, name)):
                        ty = Ty("list", deque.ty.args) if part == "_slots" else INT
                        return deque.with_fields({"name": _shadow(*found, part), "ty": ty})
        return None


def compare_length(rewriter: Rewriter, node: Expr) -> Expr | None:
    """A deque that has spare slots has hundreds of items, so they do not matter beside a small number."""
    match node:
        case ir.Binary(
            ir.Choice(ir.Binary(size, "<=", ir.Global("_SHORT") as short), then),
            operator,
            ir.Expr(value=int(n)),
        ):
            is_length = ir.same(size, then) and _is_of_deques(short)
            if is_length and operator in _COMPARISONS and n <= _SHORT // 2:
                return ir.with_operands(node, [size, node.right])
    return None


def _is_of_deques(name: ir.Global) -> bool:
    return isinstance(name.namespace, ir.ScriptRef) and name.namespace.script.path == f"{SHIPPED}/deques.gd"


def is_plain_field(variable: ir.VarDef) -> bool:
    """Only assignments fill it."""
    return not (variable.is_static or variable.value or variable.getter or variable.setter or variable.guard)


def holds_a_deque(variable: ir.VarDef) -> bool:
    return (
        is_plain_field(variable) and variable.annotation is not None and variable.annotation.name == "deque"
    )


def _shadow(cls: ir.Class, variable: ir.VarDef, part: str) -> str:
    name, setter_name = f"{part}_of_{variable.name}", f"_keep_parts_of_{variable.name}"
    if not variable.setter:
        cls.definitions.append(ir.getter(setter_name, ir.VARIANT, ir.ref(given := ir.Local("given")), given))
        variable.setter = ir.own(setter_name)
    if all(each.name != name for each in cls.variables):
        setter = next(each for each in cls.definitions if each.name == setter_name)
        assert isinstance(setter, ir.Function)
        deque, annotation = ir.ref(setter.parameters[0].local), ir.NativeType(_FIXED[part])
        value = ir.choice(deque, ir.field(deque, part), ir.zero_of(annotation), deque.ty)
        setter.body.insert(0, ir.Assign(ir.own(name), value))
        cls.variables.append(ir.VarDef(name, annotation))
    return name
