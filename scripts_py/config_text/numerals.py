"""Numbers from text. Python's own parsers take more than a config file may say, such as `1_0` and `inf`."""

DIGITS = "0123456789"
LARGEST_INT = 9223372036854775807
LARGEST_EXACT_FLOAT = 9007199254740992.0
# Together these keep every accepted number finite.
LONGEST_NUMBER = 64
LARGEST_EXPONENT = 200


def is_digits(text: str) -> bool:
    return text != "" and text.lstrip(DIGITS) == ""


def is_integer(text: str) -> bool:
    return is_digits(without_sign(text))


def is_number(text: str) -> bool:
    """Whether this is a decimal number, such as `-3`, `.5` or `1e-07`."""
    digits, mark, exponent = without_sign(text).lower().partition("e")
    return (not mark or is_integer(exponent)) and is_digits(digits.replace(".", "", 1))


def without_sign(text: str) -> str:
    return text[1:] if text.startswith(("-", "+")) else text


def dot_warning(text: str) -> str:
    """For a whole number such as `2.000`, which is two thousand in Spanish. Otherwise empty."""
    first, *groups = without_sign(text).split(".")
    if groups and is_digits(first + "".join(groups)) and first[:1] not in ("", "0") and len(first) <= 3:
        if all(len(group) == 3 for group in groups):
            return f" (a dot could mark thousands or decimals: for thousands, write {text.replace('.', '')})"
    return ""


def parse_int(text: str) -> int | None:
    """A whole number that fits 64 bits; `4.0` and `1e3` count."""
    number = parse_float(text)
    if number is None or dot_warning(text):
        return None
    if is_integer(text):
        digits = without_sign(text).lstrip("0")
        return int(text) if (len(digits), digits) <= (19, str(LARGEST_INT)) else None
    return int(number) if abs(number) < LARGEST_EXACT_FLOAT and number.is_integer() else None


def parse_float(text: str) -> float | None:
    """A finite number."""
    if len(text) > LONGEST_NUMBER or not is_number(text):
        return None
    exponent = text.lower().partition("e")[2] or "0"
    return float(text) if len(exponent) <= 5 and int(exponent) <= LARGEST_EXPONENT else None
