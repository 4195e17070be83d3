"""Gives a class that holds a `deque` a second field, for the deque's list. A setter keeps the two in step.

A method reads its own fields for nothing, and another object's by name.
"""

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.stdlib import is_deque
from pythonscript.compiler.model.types import Ty
from pythonscript.compiler.passes.optimise.definitions import class_of
from pythonscript.compiler.passes.optimise.rewriter import Rewriter

_ARRAY = ir.NativeType("Array")


class DequeFields:
    def __init__(self, classes: list[ir.Class]) -> None:
        self._variables = {
            (cls.ty.info, each.name): (cls, each)
            for cls in classes
            for each in cls.variables
            if holds_a_deque(each)
        }

    def read_list(self, rewriter: Rewriter, node: Expr) -> Expr | None:
        match node:
            case ir.Field(ir.Field(owner, name, stored=True) as deque, "_slots") if is_deque(deque.ty):
                info = class_of(owner, rewriter.function)
                for ancestor in info.mro if info and rewriter.is_hot else ():
                    if found := self._variables.get((ancestor, name)):
                        return deque.with_fields({"name": _shadow(*found), "ty": Ty("list", deque.ty.args)})
        return None


def holds_a_deque(variable: ir.VarDef) -> bool:
    """As a plain field, which only assignments fill."""
    is_plain = not (
        variable.is_static or variable.value or variable.getter or variable.setter or variable.guard
    )
    return is_plain and variable.annotation is not None and variable.annotation.name == "deque"


def _shadow(cls: ir.Class, variable: ir.VarDef) -> str:
    name = f"_slots_of_{variable.name}"
    if not variable.setter:
        given = ir.ref(ir.Local("given"))
        slots = ir.choice(given, ir.field(given, "_slots"), ir.array([]), given.ty)
        body: list[ir.Stmt] = [ir.Assign(ir.own(name), slots), ir.Return(given)]
        cls.variables.append(ir.VarDef(name, _ARRAY))
        cls.definitions.append(ir.Function(f"_keep{name}", [ir.Param(given.local)], ir.VARIANT, body))
        variable.setter = ir.own(f"_keep{name}")
    return name
