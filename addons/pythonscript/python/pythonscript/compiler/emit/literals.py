"""Numbers and strings, written so that GDScript reads back the same value."""

import math
from decimal import Decimal

from pythonscript.compiler import ir


def literal_text(value: ir.Constant | None) -> str:
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    if isinstance(value, int):
        return "(-9223372036854775807 - 1)" if value == -(2**63) else str(value)
    return _float_text(value) if isinstance(value, float) else quoted(value)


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
    if character in _ESCAPES:
        return _ESCAPES[character]
    return character if character.isprintable() else f"\\U{ord(character):06X}"
