"""Stopping at breakpoints, and stepping. Nothing is traced until there is a breakpoint or a step.

The engine keeps the state of a step, which GDScript shares: a step goes from one language into the other.
"""

import sys
import threading
from functools import cache
from types import CodeType, FrameType
from typing import Any

import godot
from pythonscript.runtime import errors, importer, paths
from pythonscript.runtime.debugger import breakpoints, stops

_COMPREHENSIONS = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}

_in_project = cache(paths.in_project)


def start(*, with_breakpoints: bool) -> None:
    """Python has one trace function a thread, so debugpy and the editor's breakpoints exclude each other."""
    errors.on_uncaught.append(_stop_at_error)
    if with_breakpoints:
        importer.on_compiled.append(_before_running)
        threading.settrace(_on_first_call)


def frame() -> None:
    breakpoints.read_some()
    if sys.gettrace() is _on_call and not breakpoints.by_file and not _is_stepping():
        sys.settrace(None)


def trace_thread() -> None:
    sys.settrace(_on_call)
    _trace_callers()


def _before_running(code: CodeType) -> None:
    breakpoints.watch(code)
    if breakpoints.by_file:
        trace_thread()


def _stop_at_error(error: BaseException, headline: str) -> None:
    stops.at_error(error, headline)
    breakpoints.read_all()
    if sys.gettrace() is _on_call:
        _trace_callers()


def _is_stepping() -> bool:
    return godot.EngineDebugger.get_lines_left() > 0


def _is_traceable(code: CodeType) -> bool:
    return _in_project(code.co_filename) and code.co_name not in _COMPREHENSIONS


def _trace_callers() -> None:
    """Those already running were not traced, if nothing called for it when they began."""
    caller: FrameType | None = sys._getframe()
    while caller:
        if caller.f_trace is None and _is_traceable(caller.f_code):
            caller.f_trace = _Tracer(caller)
        caller = caller.f_back


def _change_depth(change: int) -> None:
    depth = godot.EngineDebugger.get_depth()
    if depth >= 0 and _is_stepping():
        godot.EngineDebugger.set_depth(depth + change)


def _on_first_call(frame: FrameType, event: str, argument: object) -> Any:
    sys.settrace(_on_call if breakpoints.by_file else None)
    return _on_call(frame, event, argument)


def _on_call(frame: FrameType, event: str, argument: object) -> Any:
    if not _is_traceable(frame.f_code):
        return None
    if frame.f_code.co_filename not in breakpoints.by_file and not _is_stepping():
        frame.f_trace = None  # A coroutine would keep the one that it had.
        return None
    _change_depth(1)
    return frame.f_trace or _Tracer()


class _Tracer:
    """Follows one frame from statement to statement."""

    def __init__(self, running: FrameType | None = None) -> None:
        self._statement = _statement_of(running) if running else 0
        self._instruction = running.f_lasti if running else 0

    def __call__(self, frame: FrameType, event: str, argument: object) -> Any:
        if event == "return":
            _change_depth(-1)
        elif event == "line":
            statement = _statement_of(frame)
            is_new = statement != self._statement or frame.f_lasti <= self._instruction
            self._statement, self._instruction = statement, frame.f_lasti
            if is_new and (
                _ends_step() | (statement in breakpoints.by_file.get(frame.f_code.co_filename, ()))
            ):
                stops.at_breakpoint(frame, statement)
                breakpoints.read_all()
                _trace_callers()
        return self


def _statement_of(frame: FrameType) -> int:
    return breakpoints.statements(frame.f_code.co_filename).get(frame.f_lineno, frame.f_lineno)


def _ends_step() -> bool:
    debugger = godot.EngineDebugger
    if not _is_stepping() or debugger.get_depth() > 0:
        return False
    debugger.set_lines_left(debugger.get_lines_left() - 1)
    return not _is_stepping()
