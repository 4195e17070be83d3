"""Compares an enum's member by its number, which the engine reads three times as fast as `Role.KNIGHT`.

Flags that are combined only for their bits are not looked up.
"""

from collections import defaultdict

from mypy.nodes import TypeInfo

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import INT
from pythonscript.compiler.passes.optimise.definitions import Definitions
from pythonscript.compiler.passes.optimise.rewriter import Rewriter


class Enums:
    def __init__(self, definitions: Definitions) -> None:
        values: defaultdict[TypeInfo, dict[str, object]] = defaultdict(dict)
        for function in definitions.functions:
            for statement in function.nodes[ir.Assign] if function.code.name == "_static_init" else ():
                match statement:
                    case ir.Assign(ir.Global(name) as member, ir.New(_, [_, value])) if member.ty.info:
                        values[member.ty.info][name] = value.value
        self._numbers = {
            (info, name): number
            for info, members in values.items()
            if info.is_enum and "value" not in info.names and not info.has_base("enum.Flag")
            if {*map(type, members.values())} == {int}
            for name, number in members.items()
            if isinstance(number, int)
        }

    def compare(self, rewriter: Rewriter, node: Expr) -> Expr | None:
        match node:
            case ir.Binary(left, "==" | "!=", ir.Global(name, ir.Global() as cls) as member) if (
                rewriter.is_hot
            ):
                info = member.ty.info
                if info and cls.ty.info is info and left.ty == member.ty and (info, name) in self._numbers:
                    number = ir.literal(self._numbers[info, name])
                    return ir.binary(ir.field(left, "value", INT), node.operator, number)
            case ir.Field(ir.Call(ir.Global("_of"), [ir.Binary() as bits])):
                return bits if _is_of_a_member(node) and _is_of_a_member(bits) else None
        return None


def _is_of_a_member(bits: Expr) -> bool:
    """Bits that come from members make a valid one, which need not be looked up."""
    if isinstance(bits, ir.Binary) and bits.operator in ("&", "|", "^"):
        return all(map(_is_of_a_member, bits.operands()))
    info = bits.owner.ty.info if isinstance(bits, ir.Field) and bits.name == "value" else None
    return bool(info and info.has_base("enum.Flag"))
