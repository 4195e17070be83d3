"""A stopped thread, as the editor asks about it."""

import sys
import threading
from traceback import walk_stack, walk_tb
from types import FrameType, ModuleType
from typing import Any

import _godot
import godot
from pythonscript.runtime import paths
from pythonscript.runtime.display import shown
from pythonscript.runtime.script_class import ScriptClass


class _Stop(threading.local):
    def __init__(self) -> None:
        self.reason = ""
        self.levels: list[tuple[FrameType, int]] = []  # With the line of each, innermost first.


_stop = _Stop()


def at_breakpoint(frame: FrameType, line: int) -> None:
    callers = walk_stack(frame.f_back) if frame.f_back else ()
    _wait("Breakpoint", [(frame, line), *callers], is_error=False)


def at_error(error: BaseException, headline: str) -> None:
    """The frames have ended, but the traceback still has their variables."""
    ended = list(walk_tb(error.__traceback__))[::-1]
    _wait(headline, [*ended, *walk_stack(sys._getframe())], is_error=True)


def _wait(reason: str, levels: list[tuple[FrameType, int]], *, is_error: bool) -> None:
    levels = [level for level in levels if paths.in_project(level[0].f_code.co_filename)]
    if not levels or _stop.levels:  # The debugger may run a property, to show its value.
        return
    _stop.reason, _stop.levels = reason, levels
    try:
        godot.EngineDebugger.script_debug(ScriptClass.language, not is_error, is_error)
    finally:
        _stop.reason, _stop.levels = "", []


def _variables(kind: str, values: dict[str, Any]) -> dict[str, Any]:
    return {kind: list(values), "values": list(map(shown, values.values()))}


def _locals(level: int) -> dict[str, Any]:
    return dict(_stop.levels[level][0].f_locals) if 0 <= level < len(_stop.levels) else {}


def _is_data(name: str, value: object) -> bool:
    return not name.startswith("__") and not callable(value) and not isinstance(value, ModuleType)


class Answers:
    """The language's virtual methods."""

    def _debug_get_error(self) -> str:
        return _stop.reason

    def _debug_get_stack_level_count(self) -> int:
        return len(_stop.levels)

    def _debug_get_stack_level_line(self, level: int) -> int:
        return _stop.levels[level][1]

    def _debug_get_stack_level_function(self, level: int) -> str:
        return _stop.levels[level][0].f_code.co_name

    def _debug_get_stack_level_source(self, level: int) -> str:
        return paths.to_resource(_stop.levels[level][0].f_code.co_filename)

    def _debug_get_stack_level_instance(self, level: int) -> int:
        return _godot.script_instance(_locals(level).get("self"))

    def _debug_get_stack_level_locals(self, level: int, *_: int) -> dict[str, Any]:
        names = {name: value for name, value in _locals(level).items() if not name.startswith("__")}
        if self._debug_get_stack_level_instance(level):
            del names["self"]  # The engine lists it among the members.
        return _variables("locals", names)

    def _debug_get_stack_level_members(self, level: int, *_: int) -> dict[str, Any]:
        return _variables("members", dict(getattr(_locals(level).get("self"), "__dict__", {})))

    def _debug_get_globals(self, *_: int) -> dict[str, Any]:
        """The engine does not say for which level, so these are the innermost frame's."""
        names = _stop.levels[0][0].f_globals if _stop.levels else {}
        data = {name: value for name, value in names.items() if _is_data(name, value)}
        return _variables("globals", {name: data[name] for name in data if name not in vars(godot)})
