"""A position in config text, and the smallest things that can be read from it."""

from scripts_py.config_text.encodings import REPLACEMENT
from scripts_py.config_text.value import Kind, Value

SPACES = " \t\r\u00a0\u202f\u200b\ufeff\u001a"
ESCAPES = {"b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t"}
HEX_DIGITS = "0123456789abcdef"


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
        if self.text[self.at : self.at + len(expected)] != expected:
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
        return self.peek() in ";#" or self.text[self.at : self.at + 2] == "//"

    def skip_blanks(self) -> None:
        """Pass spaces, line ends and comments."""
        self.take_while(SPACES + "\n")
        while self.at_comment():
            self.take_line()
            self.take_while(SPACES + "\n")

    def take_string(self) -> str:
        """Read from an opening double quote to its closing one, which may be lines later."""
        self.at += 1
        pieces: list[str] = []
        while not self.at_end():
            pieces.append(self.take_until('"\\'))
            if self.take('"'):
                return "".join(pieces)
            if self.take("\n"):
                pieces.append("\n")
            elif self.take("\\") and not self.at_end():
                pieces.append(self._escaped())
        raise Fault("a quote is never closed")

    def _escaped(self) -> str:
        letter = self.peek()
        self.at += 1
        code = self._hex(4) if letter == "u" else self._hex(6) if letter == "U" else -1
        if code < 0:
            return ESCAPES.get(letter, letter)
        after_first = self.at
        if 0xD800 <= code < 0xDC00 and self.take("\\u") and 0xDC00 <= (low := self._hex(4)) <= 0xDFFF:
            return chr(0x10000 + (code - 0xD800) * 0x400 + low - 0xDC00)
        self.at = after_first
        return chr(code) if 0 < code < 0xD800 or 0xDFFF < code <= 0x10FFFF else REPLACEMENT

    def _hex(self, length: int) -> int:
        digits = self.text[self.at : self.at + length].lower()
        if len(digits) != length or digits.lstrip(HEX_DIGITS) != "":
            return -1
        self.at += length
        return int(digits, 16)
