"""Numbers from text. Python's own parsers take more than a config file may say, such as `1_0` and `inf`."""

import re

INTEGER = re.compile(r"[+-]?[0-9]+")
NUMBER = re.compile(r"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE]([+-]?[0-9]+))?")
THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}(?:\.[0-9]{3}){1,6}")
LARGEST_INT = 9223372036854775807
LARGEST_EXACT_FLOAT = 9007199254740992.0
# Together these keep every accepted number finite.
LONGEST_NUMBER = 64
LARGEST_EXPONENT = 200


def dot_warning(text: str) -> str:
    """For a whole number such as `2.000`, which is two thousand in Spanish. Otherwise empty."""
    warning = f" (a dot could mark thousands or decimals: for thousands, write {text.replace('.', '')})"
    return warning if THOUSANDS.fullmatch(text) else ""


def parse_int(text: str) -> int | None:
    """A whole number that fits 64 bits; `4.0` and `1e3` count."""
    number = parse_float(text)
    if number is None or THOUSANDS.fullmatch(text):
        return None
    if INTEGER.fullmatch(text):
        digits = text.lstrip("+-0")
        return int(text) if (len(digits), digits) <= (19, str(LARGEST_INT)) else None
    return int(number) if abs(number) < LARGEST_EXACT_FLOAT and number.is_integer() else None


def parse_float(text: str) -> float | None:
    """A finite number."""
    if len(text) > LONGEST_NUMBER or (number := NUMBER.fullmatch(text)) is None:
        return None
    exponent = number[1] or "0"
    return float(text) if len(exponent) <= 5 and int(exponent) <= LARGEST_EXPONENT else None
