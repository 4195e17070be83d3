"""Python's exceptions and prints, in the engine's log."""

import io
import os
import sys
from collections.abc import Callable
from typing import Any

import _godot
import godot
from pythonscript.runtime import other_engine, paths

_RUNTIME = os.path.dirname(__file__)

reported_places: list[tuple[str, str, int | None]] = []  # Of the exception being logged, outermost first.
on_uncaught: list[Callable[[BaseException, str], None]] = []


def _loggable(text: str) -> str:
    return text.replace("\0", "\\0").encode(errors="backslashreplace").decode()


def report(error: BaseException, *, pause: bool = True) -> None:
    """Logs a traceback, placed at the project's deepest line. With `pause`, a debugger stops there."""
    import traceback

    if isinstance(error, SystemExit) and not godot.Engine.is_editor_hint():
        tree = godot.Engine.get_main_loop()
        if isinstance(tree, godot.SceneTree):
            return tree.quit(error.code if isinstance(error.code, int) else int(error.code is not None))
    summary = traceback.TracebackException.from_exception(error)
    frames = [
        frame for frame in summary.stack if not frame.filename.startswith((_RUNTIME, "<frozen importlib"))
    ]
    summary.stack[:] = frames or summary.stack
    places = [(frame.name, frame.filename, frame.lineno) for frame in summary.stack]
    if isinstance(error, SyntaxError) and error.filename:
        places.append(("<module>", error.filename, error.lineno))
    own = [place for place in places if paths.in_project(place[1])]
    function, file, line = (own or places or [("", "", 0)])[-1]

    headline = list(summary.format_exception_only())[-1].strip()
    details = "".join(summary.format()).rstrip().replace(f'File "{paths.root()}{os.sep}', 'File "res://')
    message = headline if details == headline else f"{headline}\n{details}"
    message += other_engine.advice(error)
    reported_places[:] = own
    _godot.log_error(_loggable(message), function, _loggable(paths.to_resource(file)), line or 0)
    reported_places.clear()
    for listener in on_uncaught if pause else ():
        listener(error, _loggable(headline))


def stack() -> list[dict[str, Any]]:
    """The project's frames, innermost first: those of the exception being reported, or else those running."""
    places = list(reversed(reported_places))
    if places and not godot.EngineDebugger.is_active():
        return []  # The log has the traceback already.
    frame: Any = None if places else sys._getframe()
    while frame:
        places.append((frame.f_code.co_name, frame.f_code.co_filename, frame.f_lineno))
        frame = frame.f_back
    return [
        {"func": function, "file": paths.to_resource(file), "line": line or 0}
        for function, file, line in places
        if paths.in_project(file)
    ]


class _LineWriter(io.TextIOBase):
    """The engine prints whole lines."""

    encoding = "utf-8"

    def __init__(self, emit: Callable[[str], None], descriptor: int) -> None:
        self._emit = emit
        self._descriptor = descriptor
        self._unfinished = ""

    def write(self, text: str) -> int:
        lines, newline, self._unfinished = (self._unfinished + text).rpartition("\n")
        if newline:
            self._emit(_loggable(lines))
        return len(text)

    def flush(self) -> None:
        if self._unfinished:
            self.write("\n")

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._descriptor


def redirect_output() -> None:
    streams: Any = sys
    streams.stdout = _LineWriter(godot.print, 1)
    streams.stderr = _LineWriter(godot.printerr, 2)


def restore_output() -> None:
    sys.stdout.flush()
    sys.stderr.flush()
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    for stream in filter(None, (sys.stdout, sys.stderr)):
        stream.flush()
