"""Reads one value: a Godot literal, or what a person would type for one. Otherwise raises `Fault`."""

import re

from scripts_py.config_text.godot_types import (
    ARGUMENT_COUNTS,
    CODE_TYPES,
    NAME_CHARACTERS,
    accepts,
    is_constant,
)
from scripts_py.config_text.scanner import SPACES, Fault, Scanner
from scripts_py.config_text.value import Kind, Value

DEEPEST_NESTING = 32
CLOSING = {"[": "]", "{": "}", "(": ")"}
# Python's single quotes, and the curly ones that word processors and phones put in.
OTHER_QUOTES = {"'": "'", "\u201c": "\u201d", "\u2018": "\u2019"}
# The marks in `#ff0000`, `Room #1`, `a; b` and `res://a` are text.
COMMENT = re.compile(f"^;|[{SPACES}](?:;|//|#(?![0-9]))")


def read_value(scanner: Scanner, depth: int = 0) -> Value:
    if depth > DEEPEST_NESTING:
        raise Fault(f"it is nested more than {DEEPEST_NESTING} deep")
    if scanner.peek() in "[{":
        return _read_collection(scanner, depth)
    start = scanner.at
    if (value := _read_quoted(scanner)) is not None:
        return value
    scanner.at = start
    if (value := _read_typed(scanner, depth)) is not None:
        return value
    scanner.at = start
    return Value(Kind.WORD, _read_bare_line(scanner) if depth == 0 else _read_bare_element(scanner))


def _read_quoted(scanner: Scanner) -> Value | None:
    if (closing := OTHER_QUOTES.get(scanner.peek())) is not None:
        scanner.at += 1
        text = scanner.take_until(closing)
        return Value(Kind.TEXT, text) if scanner.take(closing) else None
    wrapper = "&" if scanner.take("&") else ""
    return Value(Kind.TEXT, scanner.take_string(), wrapper=wrapper) if scanner.peek() == '"' else None


def _read_typed(scanner: Scanner, depth: int) -> Value | None:
    name = scanner.take_while(NAME_CHARACTERS)
    scanner.skip_spaces()
    if name in ("Array", "Dictionary") and scanner.take("["):
        return _read_typed_collection(scanner, name, depth)
    if name in CODE_TYPES and scanner.take("("):
        raise Fault(f"{name}(...) could run code, and is never read")
    if name not in ARGUMENT_COUNTS or scanner.peek() != "(":
        return None
    try:
        value = _read_collection(scanner, depth)
        if not accepts(name, value.items):
            raise Fault(f"it is not a valid {name}", value)
    except Fault as fault:
        raise Fault(str(fault), fault.start if name == "PackedStringArray" else None) from None
    value.wrapper = name
    return value


def _read_typed_collection(scanner: Scanner, name: str, depth: int) -> Value:
    """Read the rest of `Array[String]([...])` or `Dictionary[String, int]({...})`."""
    types = [part.strip() for part in scanner.take_while(NAME_CHARACTERS + ", ").split(",")]
    count, opening = (1, "[") if name == "Array" else (2, "{")
    named = len(types) == count and all(part.isidentifier() for part in types)
    if not named or not scanner.take("](") or scanner.peek() != opening:
        raise Fault(f"it is not a plain {name}")
    value = _read_collection(scanner, depth)
    if not scanner.take(")"):
        raise Fault("a ) is missing", value)
    value.wrapper = f"{name}[{', '.join(types)}]"
    return value


def _read_collection(scanner: Scanner, depth: int) -> Value:
    """From an opening bracket of any kind to its closing one."""
    closing = CLOSING[scanner.peek()]
    scanner.at += 1
    value = Value(Kind.TABLE if closing == "}" else Kind.LIST)
    try:
        while _has_element(scanner, closing):
            keys = [_read_key(scanner, depth + 1)] if value.kind == Kind.TABLE else []
            value.items.append(_read_element(scanner, depth + 1))
            value.keys += keys
    except Fault as fault:
        raise Fault(str(fault), value) from None
    return value


def _has_element(scanner: Scanner, closing: str) -> bool:
    scanner.skip_blanks()
    while scanner.take(","):
        scanner.skip_blanks()
    if scanner.at_end():
        raise Fault(f"a {closing} is missing")
    return not scanner.take(closing)


def _read_key(scanner: Scanner, depth: int) -> Value:
    key = read_value(scanner, depth)
    scanner.skip_blanks()
    if not scanner.take(":"):
        raise Fault("a : or a } is missing")
    scanner.skip_blanks()
    return key


def _read_element(scanner: Scanner, depth: int) -> Value:
    """A line break may stand for the comma after it."""
    item = read_value(scanner, depth)
    scanner.skip_spaces()
    if scanner.peek() not in ",]})\n" and not scanner.at_comment():
        raise Fault("a comma, quote or bracket is missing")
    if (scanner.at_end() and item.kind == Kind.WORD) or _is_header(scanner, item):
        raise Fault("a bracket is never closed")
    return item


def _is_header(scanner: Scanner, item: Value) -> bool:
    """An unclosed list runs on into the next `[section]`, which looks like a list of one bare word."""
    if item.kind != Kind.LIST or item.wrapper != "" or len(item.items) != 1 or scanner.peek() != "\n":
        return False
    return item.items[0].kind == Kind.WORD and not is_constant(item.items[0].text)


def _read_bare_element(scanner: Scanner) -> str:
    if not (word := scanner.take_until(',:=[]{}()";#').strip(SPACES)):
        raise Fault("a value or a bracket is missing")
    return word


def _read_bare_line(scanner: Scanner) -> str:
    """Read up to a comment. After a constant, any `;` or `#` begins one."""
    start = scanner.at
    if not is_constant(scanner.take_until(";#").strip(SPACES)):
        scanner.take_line()
        if comment := COMMENT.search(scanner.text[start : scanner.at]):
            scanner.at = start + comment.start()
    return scanner.text[start : scanner.at].strip(SPACES)
