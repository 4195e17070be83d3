"""A position in config text, and the smallest things that can be read from it."""

from scripts_py.config_text.encodings import REPLACEMENT, is_character, join_surrogates

SPACES = " \t\r\u00a0\u202f\u200b\ufeff\u001a"
ESCAPES = {"b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t"}
HEX_DIGITS = "0123456789abcdef"


class Scanner:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        # Why the current value cannot be read; empty while all is well.
        self.fault = ""

    def fail(self, reason: str) -> None:
        if self.fault == "":
            self.fault = reason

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
        start = self.at
        end = self.text.find("\n", start)
        self.at = len(self.text) if end < 0 else end
        return self.text[start : self.at]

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
        self.fail("a quote is never closed")
        return ""

    def _escaped(self) -> str:
        letter = self.peek()
        self.at += 1
        code = self._hex(4) if letter == "u" else self._hex(6) if letter == "U" else -1
        if code < 0:
            return ESCAPES.get(letter, letter)
        after_first = self.at
        joined = join_surrogates(code, self._hex(4)) if self.take("\\u") else -1
        if joined >= 0:
            return chr(joined)
        self.at = after_first
        return chr(code if is_character(code) else REPLACEMENT)

    def _hex(self, length: int) -> int:
        digits = self.text[self.at : self.at + length].lower()
        if len(digits) != length or digits.lstrip(HEX_DIGITS) != "":
            return -1
        code = 0
        for digit in digits:
            code = code * 16 + HEX_DIGITS.find(digit)
        self.at += length
        return code
