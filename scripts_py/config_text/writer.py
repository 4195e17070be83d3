"""Writes a document as text that Godot's ConfigFile reads in full."""

from scripts_py.config_text.document import Document
from scripts_py.config_text.encodings import REPLACEMENT
from scripts_py.config_text.godot_types import ARGUMENT_COUNTS, NAME_CHARACTERS, is_constant
from scripts_py.config_text.numerals import INTEGER, NUMBER, parse_int
from scripts_py.config_text.value import Kind, Value

ESCAPED = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r"}


def write_text(document: Document) -> str:
    blocks: list[str] = []
    for section, entries in document.sections.items():
        lines = [f"{_key(key)}={literal(entry.value)}\n" for key, entry in entries.items()]
        if lines and section == "":
            blocks.insert(0, "".join(lines))
        elif lines:
            blocks.append("[" + section.replace("]", "\\]") + "]\n\n" + "".join(lines))
    return "\n".join(blocks)


def literal(value: Value) -> str:
    if value.kind == Kind.WORD:
        return _word(value.text)
    if value.kind == Kind.TEXT:
        return value.wrapper + _quoted(value.text)
    if value.wrapper in ARGUMENT_COUNTS:
        return value.wrapper + "(" + ", ".join([_argument(item) for item in value.items]) + ")"
    items = [literal(item) for item in value.items]
    text = "[" + ", ".join(items) + "]"
    if value.kind == Kind.TABLE:
        pairs = [f"{literal(key)}: {item}" for key, item in zip(value.keys, items, strict=True)]
        text = "{\n" + ",\n".join(pairs) + "\n}" if pairs else "{}"
    return text if value.wrapper == "" else f"{value.wrapper}({text})"


def _word(word: str) -> str:
    if not is_constant(word) or _is_too_large(word):
        return _quoted(word)
    if not NUMBER.fullmatch(word):
        return word
    # Godot reads neither `+5` nor `.5`.
    digits = word.lstrip("+-").lower()
    return ("-" if word.startswith("-") else "") + ("0" if digits.startswith(".") else "") + digits


def _argument(value: Value) -> str:
    too_large = value.kind == Kind.WORD and _is_too_large(value.text)
    return _word(value.text + ".0") if too_large else literal(value)


def _is_too_large(word: str) -> bool:
    return bool(INTEGER.fullmatch(word)) and parse_int(word) is None and word != "-9223372036854775808"


def _key(key: str) -> str:
    plain = key.lstrip(NAME_CHARACTERS + "/.-()") == "" and not key.startswith("//")
    return key if plain else _quoted(key)


def _quoted(text: str) -> str:
    return '"' + "".join(ESCAPED.get(letter, letter) if ord(letter) else REPLACEMENT for letter in text) + '"'
