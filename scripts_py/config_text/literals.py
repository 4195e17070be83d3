"""Reads one value: a Godot literal, or what a person would type for one. Faults go to `scanner.fault`."""

from scripts_py.config_text.godot_types import ARGUMENT_COUNTS, CODE_TYPES, accepts, is_constant
from scripts_py.config_text.numerals import DIGITS
from scripts_py.config_text.scanner import SPACES, Scanner
from scripts_py.config_text.value import Kind, Value

DEEPEST_NESTING = 32
NAME_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"
# Python's single quotes, and the curly ones that word processors and phones put in.
OTHER_QUOTES = {"'": "'", "\u201c": "\u201d", "\u2018": "\u2019"}


def read_value(scanner: Scanner, depth: int = 0) -> Value:
    if depth > DEEPEST_NESTING:
        scanner.fail(f"it is nested more than {DEEPEST_NESTING} deep")
        return Value(Kind.WORD)
    if scanner.take("["):
        return _read_list(scanner, "]", depth)
    if scanner.take("{"):
        return _read_table(scanner, depth)
    start = scanner.at
    value = _read_quoted(scanner)
    if value is None:
        scanner.at = start
        value = _read_typed(scanner, depth)
    if value is not None:
        return value
    scanner.at = start
    return Value(Kind.WORD, _read_bare_line(scanner) if depth == 0 else _read_bare_element(scanner))


def _read_quoted(scanner: Scanner) -> Value | None:
    opening = scanner.peek()
    if opening in OTHER_QUOTES:
        scanner.at += 1
        text = scanner.take_until(OTHER_QUOTES[opening])
        return Value(Kind.TEXT, text) if scanner.take(OTHER_QUOTES[opening]) else None
    is_name = scanner.take("&")
    if scanner.peek() != '"':
        return None
    value = Value(Kind.TEXT, scanner.take_string())
    value.wrapper = "&" if is_name else ""
    return value


def _read_typed(scanner: Scanner, depth: int) -> Value | None:
    name = scanner.take_while(NAME_CHARACTERS)
    scanner.skip_spaces()
    if (name == "Array" or name == "Dictionary") and scanner.take("["):
        return _read_typed_collection(scanner, name, depth)
    if (name not in CODE_TYPES and name not in ARGUMENT_COUNTS) or not scanner.take("("):
        return None
    if name in CODE_TYPES:
        scanner.fail(f"{name}(...) could run code, and is never read")
        return Value(Kind.WORD)
    value = _read_list(scanner, ")", depth)
    if scanner.fault != "" or not accepts(name, value.items):
        scanner.fail(f"it is not a valid {name}")
        return value if name == "PackedStringArray" else Value(Kind.WORD)
    value.wrapper = name
    return value


def _read_typed_collection(scanner: Scanner, name: str, depth: int) -> Value:
    """Read the rest of `Array[String]([...])` or `Dictionary[String, int]({...})`."""
    types = [part.strip() for part in scanner.take_while(NAME_CHARACTERS + ", ").split(",")]
    is_array = name == "Array"
    named = all(part != "" and part[0] not in DIGITS and " " not in part for part in types)
    if not named or len(types) != (1 if is_array else 2) or not scanner.take("]([" if is_array else "]({"):
        scanner.fail(f"it is not a plain {name}")
        return Value(Kind.WORD)
    value = _read_list(scanner, "]", depth) if is_array else _read_table(scanner, depth)
    if scanner.fault == "" and scanner.take(")"):
        value.wrapper = name + "[" + ", ".join(types) + "]"
    else:
        scanner.fail("a ) is missing")
    return value


def _read_list(scanner: Scanner, closing: str, depth: int) -> Value:
    value = Value(Kind.LIST)
    while _has_element(scanner, closing):
        item = read_value(scanner, depth + 1)
        if _ends_element(scanner, item):
            value.items.append(item)
    return value


def _read_table(scanner: Scanner, depth: int) -> Value:
    value = Value(Kind.TABLE)
    while _has_element(scanner, "}"):
        key = read_value(scanner, depth + 1)
        scanner.skip_blanks()
        if scanner.fault != "" or not scanner.take(":"):
            scanner.fail("a : or a } is missing")
            break
        scanner.skip_blanks()
        item = read_value(scanner, depth + 1)
        if _ends_element(scanner, item):
            value.keys.append(key)
            value.items.append(item)
    return value


def _has_element(scanner: Scanner, closing: str) -> bool:
    if scanner.fault != "":
        return False
    scanner.skip_blanks()
    while scanner.take(","):
        scanner.skip_blanks()
    if scanner.at_end():
        scanner.fail(f"a {closing} is missing")
    return scanner.fault == "" and not scanner.take(closing)


def _ends_element(scanner: Scanner, item: Value) -> bool:
    """Whether the element just read is whole. A line break may stand for the comma."""
    if scanner.fault != "":
        return False
    scanner.skip_spaces()
    if scanner.at_end() and item.kind == Kind.WORD:
        scanner.fail("a bracket is never closed")
    elif scanner.peek() not in ",]})\n" and not scanner.at_comment():
        scanner.fail("a comma, quote or bracket is missing")
    elif item.kind == Kind.LIST and item.wrapper == "" and _is_header(scanner, item):
        scanner.fail("a bracket is never closed")
    return scanner.fault == ""


def _is_header(scanner: Scanner, item: Value) -> bool:
    """An unclosed list runs on into the next `[section]`, which looks like a list of one bare word."""
    if len(item.items) != 1 or item.items[0].kind != Kind.WORD or is_constant(item.items[0].text):
        return False
    return scanner.peek() == "\n"


def _read_bare_element(scanner: Scanner) -> str:
    word = scanner.take_until(',:=[]{}()";#').strip(SPACES)
    if word == "":
        scanner.fail("a value or a bracket is missing")
    return word


def _read_bare_line(scanner: Scanner) -> str:
    """Read up to a comment. The marks in `#ff0000`, `Room #1`, `a; b` and `res://a` are text."""
    start = scanner.at
    first = scanner.take_until(";#")
    if is_constant(first.strip(SPACES)):
        return first.strip(SPACES)
    scanner.at = start
    while scanner.peek() != "\n":
        spaced = scanner.take_while(SPACES) != ""
        if scanner.peek() == ";" and (spaced or scanner.at == start):
            break
        if spaced and scanner.at_comment() and not _is_number_sign(scanner):
            break
        scanner.take_until(SPACES)
    return scanner.text[start : scanner.at].strip(SPACES)


def _is_number_sign(scanner: Scanner) -> bool:
    following = scanner.text[scanner.at + 1 : scanner.at + 2]
    return scanner.peek() == "#" and following != "" and following in DIGITS
