"""Changes a file's text so that every line that stays keeps its number."""

import ast
from collections.abc import Iterable

_Placed = ast.stmt | ast.expr


def edited(text: str, edits: Iterable[tuple[_Placed, _Placed, str]]) -> str:
    """Each edit replaces a run of nodes, from the first to the last, with one line."""
    lines = text.encode().split(b"\n")
    for first, last, new in sorted(edits, key=lambda edit: (-edit[0].lineno, -edit[0].col_offset)):
        decorators = getattr(first, "decorator_list", [])
        start, end = (decorators[0] if decorators else first).lineno - 1, last.end_lineno or last.lineno
        line = lines[start][: first.col_offset] + new.encode() + lines[end - 1][last.end_col_offset :]
        lines[start:end] = [line, *[b""] * (end - start - 1)]
    return b"\n".join(lines).decode()
