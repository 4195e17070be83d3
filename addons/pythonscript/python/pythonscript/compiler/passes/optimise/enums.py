"""Compares an enum's member by its number, which the engine reads three times as fast as `Role.KNIGHT`.

Flags that are combined only for their bits are not looked up.
"""

from collections import defaultdict

from mypy.nodes import TypeInfo

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import INT, Ty
from pythonscript.compiler.passes.optimise.definitions import Definitions
from pythonscript.compiler.passes.optimise.rewriter import Rewriter

_MOST_TESTED = 8


class Enums:
    def __init__(self, definitions: Definitions) -> None:
        values: defaultdict[TypeInfo, dict[str, object]] = defaultdict(dict)
        self._bits: dict[tuple[TypeInfo | None, str], int] = {}
        self._literals: dict[Expr, TypeInfo | None] = {}
        """Those that stand for a flag's bits, with its class."""
        for function in definitions.functions:
            for statement in function.nodes[ir.Assign] if function.code.name == "_static_init" else ():
                match statement:
                    case ir.Assign(ir.Global(name) as member, ir.New(_, [_, value])) if member.ty.info:
                        values[member.ty.info][name] = value.value
                    case ir.Assign(ir.Global(name) as member, ir.Call(ir.Global("_of"), [value])):
                        if _is_flag(member.ty) and isinstance(value.value, int):
                            self._bits[member.ty.info, name] = value.value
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
            case ir.Call(ir.Global("_of", ir.Global() as cls), [value]) if (
                rewriter.is_hot and value.ty == INT
            ):
                numbers = {
                    name: number for (info, name), number in self._numbers.items() if info is cls.ty.info
                }
                if 0 < len(numbers) <= _MOST_TESTED and not value.constant:
                    return _looked_up(node, cls, rewriter.reusable(value), numbers)
        return None

    def combine(self, rewriter: Rewriter, node: Expr) -> Expr | None:
        match node:
            case ir.Field(ir.Global(name, ir.Global() as cls), "value") if (cls.ty.info, name) in self._bits:
                if rewriter.is_hot:
                    self._literals[literal := ir.literal(self._bits[cls.ty.info, name])] = cls.ty.info
                    return literal
            case ir.Field(flag, "value") if bits := self._bits_of(flag):
                return bits
            case ir.Primitive("PyValues.truth", [flag]) | ir.MethodCall(flag, "__bool__"):
                if (bits := self._bits_of(flag)) and _has_usual_truth(flag.ty):
                    return ir.binary(bits, "!=", ir.literal(0))
        return None

    def _bits_of(self, flag: Expr) -> Expr | None:
        match flag:
            case ir.Call(ir.Global("_of"), [ir.Binary() as bits]) if _is_flag(flag.ty):
                return bits if self._is_of_a_member(bits, flag.ty) else None
        return None

    def _is_of_a_member(self, bits: Expr, flag: Ty) -> bool:
        """Bits that come from members make a valid one, which need not be looked up."""
        if isinstance(bits, ir.Binary) and bits.operator in ("&", "|", "^"):
            return all(self._is_of_a_member(each, flag) for each in bits.operands())
        is_read = isinstance(bits, ir.Field) and bits.name == "value" and bits.owner.ty == flag
        return is_read or self._literals.get(bits) is flag.info


def _looked_up(call: Expr, cls: Expr, value: Expr, numbers: dict[str, int]) -> Expr:
    """`Role(value)`, by a test for each member. The call is left to raise the error."""
    found = ir.with_operands(call, [value])
    for name, number in reversed(numbers.items()):
        member = ir.Global(name, cls, ty=call.ty)
        found = ir.choice(ir.binary(value, "==", ir.literal(number)), member, found, call.ty)
    return found


def _is_flag(ty: Ty) -> bool:
    return ty.kind == "object" and ty.info is not None and ty.info.has_base("enum.Flag")


def _has_usual_truth(ty: Ty) -> bool:
    method = ty.info.get("__bool__") if ty.info else None
    return method is not None and method.fullname == "enum.Flag.__bool__"
