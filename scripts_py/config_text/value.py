"""One value of a config file, as inert data."""

from enum import Enum

from scripts_py.config_text.numerals import parse_float, parse_int

TRUE_WORDS = ["true", "yes", "on", "sí", "si"]
FALSE_WORDS = ["false", "no", "off"]


class Kind(Enum):
    WORD = 1  # Unquoted: a number, `true`, or bare text.
    TEXT = 2
    LIST = 3
    TABLE = 4


class Value:
    """The `as_*` methods give None for another sort of value, and ignore quotes around a number or flag."""

    def __init__(self, kind: Kind, text: str = "") -> None:
        self.kind = kind
        self.text = text
        # A list's elements, or a table's values in the order of its keys.
        self.items: list[Value] = []
        self.keys: list[Value] = []
        # The Godot type written around the data, such as `&`, `Vector2` or `Array[String]`.
        self.wrapper = ""

    def as_text(self) -> str | None:
        return self.text if self.kind == Kind.WORD or self.kind == Kind.TEXT else None

    def as_int(self) -> int | None:
        return parse_int(self.text.strip())

    def as_float(self) -> float | None:
        return parse_float(self.text.strip())

    def as_bool(self) -> bool | None:
        word = self.text.strip().lower()
        if word in TRUE_WORDS:
            return True
        return False if word in FALSE_WORDS else None


def int_value(number: int) -> Value:
    return Value(Kind.WORD, str(number))


def text_value(text: str) -> Value:
    return Value(Kind.TEXT, text)


def list_value(items: list[Value]) -> Value:
    value = Value(Kind.LIST)
    value.items = items
    return value


def table_value(fields: dict[str, Value]) -> Value:
    value = Value(Kind.TABLE)
    for key, item in fields.items():
        value.keys.append(text_value(key))
        value.items.append(item)
    return value
