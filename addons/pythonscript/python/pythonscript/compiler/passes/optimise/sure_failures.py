"""Tests that tell, before a support function is called, that it will fail."""

from collections.abc import Callable
from dataclasses import dataclass

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import INT, STR

_EMPTY = ir.literal("")
_IN_AN_INT = " +-_0123456789"
_IN_A_FLOAT = _IN_AN_INT + ".eEaAfFiInNtTyY"
_NUMBER = ("int", "float")
_SEQUENCE = ("list", "tuple", "str")


@dataclass(frozen=True)
class Failure:
    kind: str
    operands: tuple[tuple[str, ...], ...]
    """The kinds of value that each may be. An empty tuple allows any."""
    test: Callable[..., Expr]
    """It need not find every failure."""


def failure_of(call: ir.Primitive) -> Failure | None:
    failure = _FAILURES.get(call.name)
    if not failure or len(failure.operands) != len(call.arguments):
        return None
    pairs = zip(call.arguments, failure.operands, strict=True)
    return failure if all(each.ty.kind in kinds or not kinds for each, kinds in pairs) else None


def _has_other_than(characters: str) -> Callable[[Expr], Expr]:
    """Or is empty. Python also reads other scripts' digits and spaces, so only ASCII's signs are sure."""

    def test(text: Expr) -> Expr:
        rest = ir.method(text, "lstrip", [ir.literal(characters)], STR)
        is_sign = [ir.binary(rest, ">=", ir.literal("!")), ir.binary(rest, "<", ir.literal("\x7f"))]
        return ir.joined("or", [ir.joined("and", is_sign), ir.binary(text, "==", _EMPTY)])

    return test


def _lacks_part(text: Expr, part: Expr) -> Expr:
    return ir.joined("and", [ir.binary(part, "not in", text), ir.binary(part, "!=", _EMPTY)])


def _has_other_size(items: Expr, size: Expr) -> Expr:
    return ir.binary(ir.native("len", [items], INT), "!=", size)


_DIVISION = Failure("ZeroDivisionError", (_NUMBER, _NUMBER), lambda _, divisor: ir.negated(divisor))
_SEARCH = Failure("ValueError", (("list",), ()), lambda items, item: ir.binary(item, "not in", items))
_FAILURES = {
    **{f"PyNumbers.{name}": _DIVISION for name in ("div", "fdiv", "floordiv", "mod")},
    "PyDicts.pop": Failure("KeyError", (("dict",), ()), lambda items, key: ir.binary(key, "not in", items)),
    "PyLists.erase": _SEARCH,
    "PyLists.place": _SEARCH,
    "PyLists.pop": Failure("IndexError", (("list",),), ir.negated),
    "PyLists.sized": Failure("ValueError", (_SEQUENCE, ("int",)), _has_other_size),
    "PyNumbers.parse_int": Failure("ValueError", (("str",),), _has_other_than(_IN_AN_INT)),
    "PyNumbers.parse_float": Failure("ValueError", (("str",),), _has_other_than(_IN_A_FLOAT)),
    "PyText.index": Failure("ValueError", (("str",), ("str",)), _lacks_part),
}
