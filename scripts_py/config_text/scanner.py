"""A position in config text, and the smallest things that can be read from it."""

import re

from scripts_py.config_text.encodings import REPLACEMENT
from scripts_py.config_text.value import Kind, Value

SPACES = " \t\r\u00a0\u202f\u200b\ufeff\u001a"
ESCAPES = {"b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t"}
STRING = re.compile(r'"((?:[^"\\]++|\\.)*+)"', re.DOTALL)
HEX = "[0-9a-fA-F]"
SURROGATE_PAIR = rf"u[dD][89abAB]{HEX}{{2}}\\u[dD][c-fC-F]{HEX}{{2}}"
ESCAPE = re.compile(rf"\\({SURROGATE_PAIR}|u{HEX}{{4}}|U{HEX}{{6}}|.)", re.DOTALL)


class Fault(Exception):
    """Why a value cannot be read. `start` is as much of it as was whole."""

    def __init__(self, reason: str, start: Value | None = None) -> None:
        super().__init__(reason)
        self.start = start or Value(Kind.WORD)


class Scanner:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0

    def at_end(self) -> bool:
        return self.at >= len(self.text)

    def peek(self) -> str:
        """The next character. The end of the text looks like the end of a line."""
        return self.text[self.at] if self.at < len(self.text) else "\n"

    def take(self, expected: str) -> bool:
        if not self.text.startswith(expected, self.at):
            return False
        self.at += len(expected)
        return True

    def take_while(self, allowed: str) -> str:
        start = self.at
        while not self.at_end() and self.text[self.at] in allowed:
            self.at += 1
        return self.text[start : self.at]

    def take_until(self, stops: str) -> str:
        """Read up to one of `stops` or the end of the line."""
        start = self.at
        while self.peek() != "\n" and self.text[self.at] not in stops:
            self.at += 1
        return self.text[start : self.at]

    def take_line(self) -> str:
        return self.take_until("")

    def skip_spaces(self) -> None:
        self.take_while(SPACES)

    def at_comment(self) -> bool:
        return self.text.startswith((";", "#", "//"), self.at)

    def skip_blanks(self) -> None:
        """Pass spaces, line ends and comments."""
        self.take_while(SPACES + "\n")
        while self.at_comment():
            self.take_line()
            self.take_while(SPACES + "\n")

    def take_string(self) -> str:
        """Read from an opening double quote to its closing one, which may be lines later."""
        found = STRING.match(self.text, self.at)
        self.at = len(self.text) if found is None else found.end()
        if found is None:
            raise Fault("a quote is never closed")
        return ESCAPE.sub(lambda escape: _unescaped(escape[1]), found[1])


def _unescaped(escape: str) -> str:
    if len(escape) == 1:
        return ESCAPES.get(escape, escape)
    first, _, second = escape[1:].partition("\\u")
    code = int(first, 16)
    if second:
        return chr(0x10000 + (code - 0xD800) * 0x400 + int(second, 16) - 0xDC00)
    return chr(code) if 0 < code < 0xD800 or 0xDFFF < code <= 0x10FFFF else REPLACEMENT
