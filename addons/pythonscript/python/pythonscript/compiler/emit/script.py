"""Lays out a finished script."""

import re
from collections import Counter
from collections.abc import Iterator

from pythonscript.compiler.emit import library
from pythonscript.compiler.emit.code import quoted
from pythonscript.compiler.emit.lines import Line

# support/logger.gd reads both of these, to report an error at its place in the Python file.
HEADER = "# Generated from {path}. Edit that file, not this one."
LINE_TABLE = "# Python lines:"
# An export reads this, and keeps such a script's place in the order of loading.
HAS_EFFECTS = "# Loading this script may change something outside it."


def comment(docstring: str) -> list[Line]:
    return [Line(f"## {_printable(line.strip())}".rstrip()) for line in docstring.strip().splitlines()]


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)


def preload(alias: str, path: str) -> Line:
    return Line(f"const {alias} = preload({quoted(f'res://{path}')})")


def linked(lines: list[Line], needed: set[str]) -> list[Line]:
    """Copies of the lines, calling the support library's parts. Adds the parts to `needed`."""
    return [
        Line(library.link(line.text, needed), line.source_line, line.body and linked(line.body, needed))
        for line in lines
    ]


def spaced(groups: list[list[Line]], gap: int) -> list[Line]:
    lines: list[Line] = []
    for group in filter(None, groups):
        lines += [*(Line("") for _ in range(gap if lines else 0)), *group]
    return lines


def flatten(lines: list[Line], depth: int = 0) -> Iterator[tuple[str, int]]:
    for line in lines:
        yield ("\t" * depth + line.text if line.text else ""), line.source_line
        if line.body is not None:
            has_statement = any(inner.text and not inner.text.startswith("#") for inner in line.body)
            yield from flatten(line.body if has_statement else [*line.body, Line("pass")], depth + 1)


def needless_warnings(lines: list[Line]) -> set[str]:
    """Warnings about members that only other scripts use, or about letters outside ASCII."""
    found = set()
    for line in lines:
        if line.text.startswith("class "):
            found |= needless_warnings(line.body or [])
    code = "\n".join(re.sub(r'"(?:[^"\\]|\\.)*"|#.*', "", text) for text, _ in flatten(lines))
    if not code.isascii():
        found.add("confusable_identifier")
    uses = Counter(re.findall(r"(?<![.\w])\w+", code))
    for line in lines:
        declared = re.match(r"(?:@.* |static )?(var(?= _)|signal) (\w+)", line.text)
        if declared and uses[declared[2]] == 1:
            found.add("unused_signal" if declared[1] == "signal" else "unused_private_class_variable")
    return found


def script_text(path: str, lines: list[Line]) -> str:
    rows = [(HEADER.format(path=_printable(path)), 0), *flatten(lines)]
    table = " ".join(str(max(source_line, 0)) for _, source_line in rows)
    return "\n".join(text for text, _ in rows) + f"\n\n{LINE_TABLE} {table}\n"
