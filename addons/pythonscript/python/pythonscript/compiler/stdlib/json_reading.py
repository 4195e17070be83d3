"""`json.loads` and `json.load`. The engine's own parser reads every number as a float, and accepts more."""

import math
from collections.abc import Callable
from typing import Any

from godot import RegEx

_Hook = Callable[[Any], Any] | None
_SHORT = {'"': '"', "\\": "\\", "/": "/", "n": "\n", "r": "\r", "t": "\t", "b": "\b", "f": "\f"}
_DEEPEST = 250
"""The engine's stack has room for so many levels."""


class JSONDecodeError(ValueError):
    def __init__(self, msg: str, doc: str, pos: int) -> None:
        self.msg = msg
        self.doc = doc
        self.pos = pos
        self.lineno = doc.count("\n", 0, pos) + 1
        self.colno = pos - doc.rfind("\n", 0, pos)
        super().__init__(f"{msg}: line {self.lineno} column {self.colno} (char {pos})")


def loads(s: str | bytes, *, object_hook: _Hook = None, object_pairs_hook: _Hook = None) -> Any:
    if isinstance(s, str) and s and ord(s[0]) == 0xFEFF:
        raise JSONDecodeError("Unexpected UTF-8 BOM (decode using utf-8-sig)", s, 0)
    text = s if isinstance(s, str) else s.decode(_encoding(s))
    return _Parser(text, object_hook, object_pairs_hook).document()


def load(fp: Any, *, object_hook: _Hook = None, object_pairs_hook: _Hook = None) -> Any:
    return loads(fp.read(), object_hook=object_hook, object_pairs_hook=object_pairs_hook)


def _encoding(data: bytes) -> str:
    """By the byte order mark, or else by where the zeros are in the first character, which is ASCII."""
    start = data[:4].hex()
    if start in ("fffe0000", "0000feff"):
        return "utf-32"
    if start[:4] in ("fffe", "feff"):
        return "utf-16"
    if start[:2] == "00":
        return "utf-32-be" if start[:4] == "0000" else "utf-16-be"
    if start[2:4] == "00":
        return "utf-32-le" if start[4:] == "0000" else "utf-16-le"
    return "utf-8-sig"


class _Parser:
    def __init__(self, text: str, object_hook: _Hook, pairs_hook: _Hook) -> None:
        self._text = text
        self._at = 0
        self._object_hook = object_hook
        self._pairs_hook = pairs_hook
        self._string_end = RegEx.create_from_string(r'["\\\x01-\x1f]')
        self._four_digits = RegEx.create_from_string(r"\G\\u([0-9a-fA-F]{4})")
        number = r"-?(?:0|[1-9][0-9]*)((?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?)"
        self._word = RegEx.create_from_string(rf"\G(?:true|false|null|NaN|-?Infinity|{number})")

    def document(self) -> Any:
        value = self._value(0)
        if self._next():
            raise JSONDecodeError("Extra data", self._text, self._at)
        return value

    def _next(self) -> str:
        """Skips white space, and gives the character that follows, if any."""
        text, at = self._text, self._at
        while at < len(text) and text[at] in " \n\t\r":
            at += 1
        self._at = at
        return text[at] if at < len(text) else ""

    def _take(self, mark: str) -> bool:
        if self._next() != mark:
            return False
        self._at += 1
        return True

    def _expect(self, mark: str) -> None:
        if not self._take(mark):
            raise JSONDecodeError(f"Expecting '{mark}' delimiter", self._text, self._at)

    def _value(self, depth: int) -> Any:
        first = self._next()
        if first == '"':
            return self._string()
        if first != "[" and first != "{":
            return self._scalar()
        if depth >= _DEEPEST:
            raise RecursionError("maximum recursion depth exceeded while decoding a JSON document")
        self._at += 1
        return self._array(depth + 1) if first == "[" else self._object(depth + 1)

    def _array(self, depth: int) -> list[Any]:
        items: list[Any] = []
        while not self._take("]"):
            if items:
                self._expect(",")
            items.append(self._value(depth))
        return items

    def _object(self, depth: int) -> Any:
        members: dict[str, Any] = {}
        pairs = []
        while not self._take("}"):
            if members:
                self._expect(",")
            if self._next() != '"':
                problem = "Expecting property name enclosed in double quotes"
                raise JSONDecodeError(problem, self._text, self._at)
            name = self._string()
            self._expect(":")
            members[name] = self._value(depth)
            if self._pairs_hook is not None:
                pairs.append((name, members[name]))
        if self._pairs_hook is not None:
            return self._pairs_hook(pairs)
        return members if self._object_hook is None else self._object_hook(members)

    def _scalar(self) -> Any:
        found = self._word.search(self._text, self._at)
        if found is None:
            raise JSONDecodeError("Expecting value", self._text, self._at)
        self._at = found.get_end()
        word = found.get_string()
        if found.get_start(1) >= 0:
            if found.get_string(1):
                return float(word)
            return int(word)
        if word == "null":
            return None
        if word == "true" or word == "false":
            return word == "true"
        return math.nan if word == "NaN" else math.inf if word == "Infinity" else -math.inf

    def _string(self) -> str:
        text, start = self._text, self._at
        read = ""
        self._at += 1
        while found := self._string_end.search(text, self._at):
            end = found.get_start()
            read += text[self._at : end]
            self._at = end + 1
            if text[end] == '"':
                return read
            if text[end] != "\\":
                raise JSONDecodeError("Invalid control character at", text, end)
            if self._at == len(text):
                break
            read += self._escape(end)
        raise JSONDecodeError("Unterminated string starting at", text, start)

    def _escape(self, at: int) -> str:
        letter = self._text[at + 1]
        if letter != "u":
            if letter not in _SHORT:
                raise JSONDecodeError("Invalid \\escape", self._text, at)
            self._at = at + 2
            return _SHORT[letter]
        code = self._unit(at)
        if code >> 10 == 54 and self._text[at + 6 : at + 8] == "\\u":
            low = self._unit(at + 6)
            code = 0x10000 + ((code & 1023) << 10 | low & 1023) if low >> 10 == 55 else code
        if code == 0 or code >> 11 == 27:
            raise JSONDecodeError("A compiled str cannot hold this character", self._text, at)
        return chr(code)

    def _unit(self, at: int) -> int:
        found = self._four_digits.search(self._text, at)
        if found is None or found.get_end() == len(self._text):
            raise JSONDecodeError("Invalid \\uXXXX escape", self._text, at + 1)
        self._at = at + 6
        return int(found.get_string(1), 16)
