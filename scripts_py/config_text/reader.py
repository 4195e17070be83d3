"""Reads Godot's ConfigFile text and hand-edited INI. It never raises, runs nothing and loads nothing.

A fault costs one value or one line, and is listed in the document's `problems`.
"""

from scripts_py.config_text.document import Document, Entry, Problem, excerpt
from scripts_py.config_text.encodings import decode
from scripts_py.config_text.literals import read_value
from scripts_py.config_text.scanner import SPACES, Fault, Scanner
from scripts_py.config_text.value import Kind, Value

# After a fault, reading goes back to the value's second line. Without a limit that could take quadratic time.
MOST_REREADS = 20


def parse_bytes(data: bytes | list[int]) -> Document:
    return parse_text(decode(bytes(data)))


def parse_text(text: str) -> Document:
    return _Reader(text).read()


class _Reader:
    def __init__(self, text: str) -> None:
        self.scanner = Scanner(text)
        self.document = Document()
        self.section = ""
        self.line = 1
        self.rereads = 0
        # The remaining lines of a broken value are not reported one by one.
        self.in_broken_value = False

    def read(self) -> Document:
        scanner = self.scanner
        counted = 0
        while not scanner.at_end():
            scanner.take_while(SPACES + "\n")
            self.line += scanner.text[counted : scanner.at].count("\n")
            counted = scanner.at
            if scanner.at_comment():
                self.document.comments.append(scanner.take_line().strip(SPACES))
            elif scanner.take("["):
                self._read_header()
            elif not scanner.at_end():
                self._read_entry()
        return self.document

    def _read_header(self) -> None:
        scanner = self.scanner
        name = scanner.take_until("]")
        while name.endswith("\\") and scanner.take("]"):
            name = name[:-1] + "]" + scanner.take_until("]")
        closed = scanner.take("]")
        scanner.skip_spaces()
        if self.in_broken_value and (not closed or '"' in name or scanner.peek() in ",]}:"):
            scanner.take_line()
            return
        if not closed:
            self._report(f"the header [{excerpt(name)} lacks its ]")
        self.section = name.strip(SPACES + "\\")
        self.in_broken_value = False

    def _read_entry(self) -> None:
        scanner = self.scanner
        start = scanner.at
        try:
            key = scanner.take_string() if scanner.peek() == '"' else scanner.take_until('="').strip(SPACES)
        except Fault:
            key = ""
        scanner.skip_spaces()
        if key == "" or not scanner.take("="):
            skipped = self._skip_line_from(start)
            if not self.in_broken_value:
                self._report(f"expected key=value or [section], found: {excerpt(skipped)}")
            return
        entry = Entry(self.section, key, Value(Kind.WORD), self.line)
        self._read_value_of(entry)
        earlier = self.document.find(self.section, key)
        if earlier is not None and not entry.broken:
            self._report(f"{entry.label()} is also set on line {earlier.line}; the later value counts")
        if earlier is None or not entry.broken:
            self.document.add(entry)

    def _read_value_of(self, entry: Entry) -> None:
        scanner = self.scanner
        self._skip_to_value()
        start = scanner.at
        try:
            entry.value = read_value(scanner)
            entry.source = scanner.text[start : scanner.at].strip(SPACES)
            entry.open_ended = scanner.at_end() and entry.value.kind == Kind.WORD
            scanner.skip_spaces()
            if scanner.peek() != "\n" and not scanner.at_comment():
                raise Fault("a quote is missing, or there is more text after the value", entry.value)
        except Fault as fault:
            entry.value, entry.broken, entry.open_ended = fault.start, True, scanner.at_end()
            entry.source = self._skip_line_from(start).strip(SPACES)
            self._report(f"{entry.label()}={excerpt(entry.source)} cannot be read: {fault}")
        self.in_broken_value = entry.broken

    def _skip_to_value(self) -> None:
        """A table may open on the line after its key. Anything else there is the next entry."""
        scanner = self.scanner
        scanner.skip_spaces()
        same_line = scanner.at
        scanner.take_while(SPACES + "\n")
        if scanner.peek() != "{":
            scanner.at = same_line

    def _skip_line_from(self, start: int) -> str:
        scanner = self.scanner
        reached, scanner.at = scanner.at, start
        line = scanner.take_line()
        if reached > scanner.at:
            self.rereads += 1
            if self.rereads > MOST_REREADS:
                scanner.at = reached
                scanner.take_line()
        return line

    def _report(self, message: str) -> None:
        self.document.problems.append(Problem(self.line, message))
