"""GDScript expressions, with what is needed to combine them safely."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import IntEnum

from pythonscript.compiler.model.types import BOOL, FLOAT, INT, NONE, STR, Ty
from pythonscript.compiler.refusals import Unsupported

Constant = bool | int | float | str


class Prec(IntEnum):
    """GDScript's operator precedence, loosest first."""

    LAMBDA = 0
    TERNARY = 1
    OR = 2
    AND = 3
    NOT = 4
    IN = 5
    COMPARE = 6
    BIT_OR = 7
    BIT_XOR = 8
    BIT_AND = 9
    SHIFT = 10
    SUM = 11
    PRODUCT = 12
    UNARY = 13
    ATOM = 14


_BINARY = {
    **dict.fromkeys(["==", "!=", "<", "<=", ">", ">=", "is"], Prec.COMPARE),
    **dict.fromkeys(["in", "not in"], Prec.IN),
    **dict.fromkeys(["<<", ">>"], Prec.SHIFT),
    **dict.fromkeys("+-", Prec.SUM),
    **dict.fromkeys("*/%", Prec.PRODUCT),
    **{"or": Prec.OR, "and": Prec.AND, "|": Prec.BIT_OR, "^": Prec.BIT_XOR, "&": Prec.BIT_AND},
}


@dataclass(frozen=True, slots=True)
class Code:
    text: str
    ty: Ty
    prec: Prec = Prec.ATOM
    effects: bool = False
    """Evaluating it may change something."""
    stable: bool = False
    """It gives the same value whenever in the statement it is evaluated."""
    late: bool = False
    """A bare member. GDScript reads it only when the operation runs, after the other operands."""
    constant: bool = False
    """GDScript accepts it in a `const`."""
    value: Constant | None = None
    natural: bool = False
    """An int known to lie between 0 and 2**53."""
    least: float = -math.inf
    """What a float is known never to be below."""
    alive: bool = False
    """An object that cannot be null or freed."""
    void: bool = False
    shown: str = ""
    """For `str(x)`, the `x`: a format string converts it anyway."""
    directive: str = "%s"
    """What stands for `shown` in a format string."""
    untagged: str = ""
    """A tuple display as a plain Array literal, for where nothing can tell the difference."""

    def at(self, prec: Prec) -> str:
        return self.text if self.prec >= prec else f"({self.text})"

    @property
    def atom(self) -> str:
        return self.at(Prec.ATOM)

    @property
    def plain(self) -> "Code":
        return replace(self, text=self.untagged, untagged="") if self.untagged else self

    def typed(self, ty: Ty) -> "Code":
        return self if ty is self.ty or ty == self.ty else replace(self, ty=ty)


NULL = Code("null", NONE, stable=True, constant=True)


def derived(text: str, ty: Ty, parts: Iterable[Code], prec: Prec = Prec.ATOM, effects: bool = False) -> Code:
    return Code(text, ty, prec, effects or any(part.effects for part in parts))


def pure(text: str, ty: Ty, parts: list[Code], prec: Prec = Prec.ATOM) -> Code:
    """For an operation that GDScript can fold, and that depends on nothing but its operands' values."""
    immutable = all(part.ty.kind in ("int", "float", "bool", "str") for part in parts)
    constant = all(part.constant for part in parts)
    stable = constant or (immutable and all(part.stable for part in parts))
    return Code(text, ty, prec, any(part.effects for part in parts), stable, constant=constant)


def listed(parts: Iterable[Code]) -> str:
    return ", ".join(part.text for part in parts)


def call(function: str, arguments: list[Code], ty: Ty, effects: bool = False) -> Code:
    return derived(f"{function}({listed(arguments)})", ty, arguments, effects=effects)


def array(items: list[Code], ty: Ty) -> Code:
    return derived(f"[{listed(items)}]", ty, items)


def binary(left: Code, operator: str, right: Code, ty: Ty) -> Code:
    prec = _BINARY[operator]
    is_test = prec in (Prec.COMPARE, Prec.IN)
    first, second = (Prec.BIT_OR, Prec.BIT_OR) if is_test else (prec, Prec(prec + 1))
    if operator == "is":  # It binds tighter than any arithmetic.
        first = Prec.ATOM
    return pure(f"{left.at(first)} {operator} {right.at(second)}", ty, [left, right], prec)


def joined(operator: str, tests: list[Code]) -> Code:
    """`and` or `or` over any number of tests."""
    if len(tests) < 2:
        return tests[0] if tests else literal(operator == "and")
    prec = _BINARY[operator]
    # GDScript cannot fold `and` or `or` of two constant strings, and then does not parse it.
    tests = [negated(negated(test)) if test.constant and test.ty != BOOL else test for test in tests]
    return pure(f" {operator} ".join(test.at(prec) for test in tests), BOOL, tests, prec)


def negated(test: Code) -> Code:
    if isinstance(test.value, bool):
        return literal(not test.value)
    return pure(f"not {test.at(Prec.UNARY)}", BOOL, [test], Prec.NOT)


def literal(value: Constant) -> Code:
    if isinstance(value, bool):
        text, ty = str(value).lower(), BOOL
    elif isinstance(value, int):
        text, ty = _int_text(value), INT
    elif isinstance(value, float):
        if value == 0 and math.copysign(1, value) < 0:
            # GDScript keeps one constant for 0.0 and -0.0, so this one is made at run time.
            return Code("PyValues.negative_zero()", FLOAT, stable=True, value=value)
        text, ty = _float_text(value), FLOAT
    else:
        text, ty = quoted(value), STR
    prec = Prec.UNARY if text.startswith("-") else Prec.ATOM
    natural = ty is INT and 0 <= int(value) <= 2**53
    return Code(text, ty, prec, stable=True, constant=True, value=value, natural=natural)


def _int_text(value: int) -> str:
    if not -(2**63) <= value < 2**63:
        raise Unsupported("this integer does not fit in 64 bits", "Keep integers below 2**63, or use a float")
    return "(-9223372036854775807 - 1)" if value == -(2**63) else str(value)


def _float_text(value: float) -> str:
    if not math.isfinite(value):
        return "NAN" if math.isnan(value) else "INF" if value > 0 else "-INF"
    if abs(value) == math.pi:
        return "PI" if value > 0 else "-PI"
    text = repr(value)
    _, digits, exponent = Decimal(text).as_tuple()
    # GDScript's parser is exact only while the digits and the power of ten are both exact floats.
    if len(digits) <= 15 and abs(int(exponent)) <= 22 and len(text) <= 18:
        return text
    fraction, power = math.frexp(value)
    power = max(power - 53, -1074)
    return f"({int(math.ldexp(value, -power)) if fraction else 0} * pow(2.0, {power}))"


_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t", "\r": "\\r"}


def quoted(text: str) -> str:
    if text.isprintable() and '"' not in text and "\\" not in text:
        return f'"{text}"'
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(character: str) -> str:
    if character == "\0" or "\ud800" <= character <= "\udfff":
        raise Unsupported(f"Godot's strings cannot hold {character!a}", "Use bytes")
    if character in _ESCAPES:
        return _ESCAPES[character]
    return character if character.isprintable() else f"\\U{ord(character):06X}"
