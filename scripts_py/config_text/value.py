"""One value of a config file, as inert data."""

from dataclasses import dataclass, field
from enum import Enum

from scripts_py.config_text.numerals import parse_float, parse_int

FLAGS = dict.fromkeys(["true", "yes", "on", "sí", "si"], True) | dict.fromkeys(["false", "no", "off"], False)


class Kind(Enum):
    WORD = 1  # Unquoted: a number, `true`, or bare text.
    TEXT = 2
    LIST = 3
    TABLE = 4


@dataclass
class Value:
    """The `as_*` methods give None for another sort of value, and ignore quotes around a number or flag."""

    kind: Kind
    text: str = ""
    items: list["Value"] = field(default_factory=list)  # A table's values are in the order of its keys.
    keys: list["Value"] = field(default_factory=list)
    wrapper: str = ""  # The Godot type written around the data, such as `&`, `Vector2` or `Array[String]`.

    def as_text(self) -> str | None:
        return self.text if self.kind in (Kind.WORD, Kind.TEXT) else None

    def as_int(self) -> int | None:
        return parse_int(self.text.strip())

    def as_float(self) -> float | None:
        return parse_float(self.text.strip())

    def as_bool(self) -> bool | None:
        return FLAGS.get(self.text.strip().lower())


def int_value(number: int) -> Value:
    return Value(Kind.WORD, str(number))


def text_value(text: str) -> Value:
    return Value(Kind.TEXT, text)


def list_value(items: list[Value]) -> Value:
    return Value(Kind.LIST, items=items)


def table_value(fields: dict[str, Value]) -> Value:
    return Value(Kind.TABLE, items=list(fields.values()), keys=[text_value(key) for key in fields])
