"""The editor's breakpoints. The engine announces none, and answers only about one line at a time."""

import ast
import linecache
import sys
import time
from collections import deque
from functools import cache
from types import CodeType

import _godot
import godot
from pythonscript.runtime import paths

_LINES_A_FRAME = 500
_PAUSE = 0.25  # A frame this long may have been stopped in GDScript, while breakpoints were set.

by_file: dict[str, set[int]] = {}  # Only files that have some. Each line is a statement's first.

_line_counts: dict[str, int] = {}
_turns: deque[str] = deque()
_last_frame = 0.0


def watch(code: CodeType) -> None:
    """A file that is about to run, for the first time or again."""
    file = code.co_filename
    if file not in _line_counts:
        _turns.append(file)
    linecache.cache.pop(file, None)
    statements.cache_clear()
    _line_counts[file] = len(linecache.getlines(file))
    _read(file)


def read_all() -> None:
    for file in list(_line_counts):
        _read(file)


def read_some() -> None:
    """Once a frame, so that a large project's frames stay even."""
    global _last_frame
    budget = float("inf") if time.monotonic() - _last_frame > _PAUSE else _LINES_A_FRAME
    for _ in range(len(_turns)):
        _turns.rotate()
        _read(_turns[0])
        budget -= _line_counts[_turns[0]]
        if budget <= 0:
            break
    _last_frame = time.monotonic()


def _read(file: str) -> None:
    path, is_breakpoint = _path_of(file), godot.EngineDebugger.is_breakpoint
    lines = [line for line in range(1, _line_counts[file] + 1) if is_breakpoint(line, path)]
    if lines:
        by_file[file] = {statements(file).get(line, line) for line in lines}
    else:
        by_file.pop(file, None)
    _godot.follow_debugger(godot.EngineDebugger, bool(by_file))


@cache
def _path_of(file: str) -> str:
    return sys.intern(paths.to_resource(file))  # An interned name crosses without being converted.


@cache
def statements(file: str) -> dict[int, int]:
    """For each line, the first line of its statement. Python goes back and forth within a long one."""
    try:
        tree = ast.parse("".join(linecache.getlines(file)))
    except (SyntaxError, ValueError):
        return {}
    first: dict[int, int] = {}
    for node in ast.walk(tree):  # Inner statements come later, and take their lines back.
        if isinstance(node, ast.stmt | ast.ExceptHandler | ast.match_case):
            start = node.pattern.lineno if isinstance(node, ast.match_case) else node.lineno
            body = getattr(node, "body", None)
            stop = body[0].lineno if body else (getattr(node, "end_lineno", None) or start) + 1
            first |= dict.fromkeys(range(start, stop), start)
    return first
