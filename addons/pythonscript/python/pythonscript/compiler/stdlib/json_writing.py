"""`json.dumps` and `json.dump`."""

import math
from collections.abc import Callable
from typing import Any

from godot import RegEx
from pythonscript.compiler.stdlib.intrinsics import entries, members

_Default = Callable[[Any], Any] | None
_SHORT = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t", "\b": "\\b", "\f": "\\f"}


def dumps(
    obj: Any,
    *,
    skipkeys: bool = False,
    ensure_ascii: bool = True,
    allow_nan: bool = True,
    indent: int | str | None = None,
    separators: tuple[str, str] | None = None,
    default: _Default = None,
    sort_keys: bool = False,
) -> str:
    writer = _Writer(skipkeys, ensure_ascii, allow_nan, indent, separators, default, sort_keys)
    return writer.text(obj, "" if indent is None else "\n")


def dump(
    obj: Any,
    fp: Any,
    *,
    skipkeys: bool = False,
    ensure_ascii: bool = True,
    allow_nan: bool = True,
    indent: int | str | None = None,
    separators: tuple[str, str] | None = None,
    default: _Default = None,
    sort_keys: bool = False,
) -> None:
    writer = _Writer(skipkeys, ensure_ascii, allow_nan, indent, separators, default, sort_keys)
    fp.write(writer.text(obj, "" if indent is None else "\n"))


class _Writer:
    def __init__(
        self,
        skips_keys: bool,
        is_ascii: bool,
        allows_nan: bool,
        indent: int | str | None,
        separators: tuple[str, str] | None,
        default: _Default,
        sorts_keys: bool,
    ) -> None:
        self._skips_keys = skips_keys
        self._allows_nan = allows_nan
        self._sorts_keys = sorts_keys
        self._default = default
        self._indent = " " * indent if isinstance(indent, int) else indent or ""
        self._comma, self._colon = separators or (", " if indent is None else ",", ": ")
        self._special = RegEx.create_from_string(r"[^ !#-\[\]-~]" if is_ascii else r'["\\\x01-\x1f]')
        self._open: list[Any] = []

    def text(self, value: Any, margin: str) -> str:
        """`margin` is what starts a line at this depth."""
        if isinstance(value, str):
            return self._quoted(value)
        if value is None or isinstance(value, (int, float)):
            return self._scalar(value)
        value = entries(value)
        if any(outer is value for outer in self._open):
            raise ValueError("Circular reference detected")
        self._open.append(value)
        inner = margin + self._indent
        if isinstance(value, dict):
            text = self._joined("{", self._members(value, inner), "}", margin)
        elif isinstance(value, (list, tuple)):
            text = self._joined("[", [self.text(item, inner) for item in members(value)], "]", margin)
        elif self._default is None:
            raise TypeError(f"Object of type {type(value).__name__} is not JSON serializable")
        else:
            text = self.text(self._default(value), margin)
        self._open.pop()
        return text

    def _joined(self, left: str, parts: list[str], right: str, margin: str) -> str:
        inner = margin + self._indent
        return left + inner + (self._comma + inner).join(parts) + margin + right if parts else left + right

    def _members(self, mapping: dict[Any, Any], margin: str) -> list[str]:
        parts = []
        for key in sorted(mapping) if self._sorts_keys else list(mapping):
            if key is None or isinstance(key, (str, int, float)):
                name = key if isinstance(key, str) else self._scalar(key)
                parts.append(self._quoted(name) + self._colon + self.text(mapping[key], margin))
            elif not self._skips_keys:
                raise TypeError(f"keys must be str, int, float, bool or None, not {type(key).__name__}")
        return parts

    def _scalar(self, value: Any) -> str:
        if value is None:
            return "null"
        if isinstance(value, bool):
            return "true" if value else "false"
        if not isinstance(value, float) or math.isfinite(value):
            return repr(value)
        if not self._allows_nan:
            raise ValueError("Out of range float values are not JSON compliant")
        return "NaN" if math.isnan(value) else "Infinity" if value > 0 else "-Infinity"

    def _quoted(self, text: str) -> str:
        if self._special.search(text) is None:
            return '"' + text + '"'
        parts, done = ['"'], 0
        for found in self._special.search_all(text):
            at = found.get_start()
            parts.append(text[done:at] + _escaped(text[at]))
            done = at + 1
        return "".join(parts) + text[done:] + '"'


def _escaped(letter: str) -> str:
    code = ord(letter)
    if code > 0xFFFF:
        return _unit(0xD7C0 + (code >> 10)) + _unit(0xDC00 + (code & 1023))
    return _SHORT[letter] if letter in _SHORT else _unit(code)


def _unit(code: int) -> str:
    return "\\u" + hex(0x10000 + code)[3:]
