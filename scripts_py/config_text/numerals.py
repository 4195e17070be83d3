"""Numbers from text, with None in place of an exception."""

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
    parts = without_sign(text).lower().split("e")
    if len(parts) > 2 or (len(parts) == 2 and not is_integer(parts[1])):
        return False
    return parts[0].count(".") <= 1 and is_digits(parts[0].replace(".", ""))


def without_sign(text: str) -> str:
    return text[1:] if text.startswith("-") or text.startswith("+") else text


def parse_int(text: str) -> int | None:
    """A whole number that fits 64 bits; `4.0` and `1e3` count."""
    if len(text) > LONGEST_NUMBER:
        return None
    if is_integer(text):
        digits = without_sign(text).lstrip("0")
        if len(digits) > 19 or (len(digits) == 19 and digits > str(LARGEST_INT)):
            return None
        return int(text)
    number = parse_float(text)
    if number is None or abs(number) >= LARGEST_EXACT_FLOAT or number != float(int(number)):
        return None
    return int(number)


def parse_float(text: str) -> float | None:
    """A finite number."""
    if len(text) > LONGEST_NUMBER or not is_number(text):
        return None
    parts = text.lower().split("e")
    if len(parts) == 2 and (len(parts[1]) > 5 or int(parts[1]) > LARGEST_EXPONENT):
        return None
    return float(text)
