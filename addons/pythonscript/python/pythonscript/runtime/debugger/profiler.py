"""The project's functions on the main thread, for the editor's Profiler tab."""

from collections import defaultdict
from cProfile import Profile
from functools import cache
from types import CodeType

import _godot
from pythonscript.runtime import paths

Times = tuple[int, float, float]  # Calls, then seconds with and without the Python functions that it calls.

_profile = Profile(subcalls=False, builtins=False)
_accumulated: defaultdict[str, Times] = defaultdict(lambda: (0, 0, 0))


@cache
def _signature(code: CodeType, file: str) -> str:
    """The editor takes it apart at the colons, to name the function and to open it."""
    return (
        f"{paths.to_resource(file)}::{code.co_firstlineno}::{code.co_qualname}"
        if paths.in_project(file)
        else ""
    )


def _write(times: dict[str, Times], address: int, room: int) -> int:
    longest = sorted(times.items(), key=lambda item: -item[1][1])[:room]
    for index, (signature, (calls, total, own)) in enumerate(longest):
        _godot.write_profile(address, index, signature, calls, round(total * 1e6), round(own * 1e6))
    return len(longest)


class Answers:
    """The language's virtual methods."""

    def _profiling_start(self) -> None:
        _accumulated.clear()
        _profile.clear()
        _profile.enable()

    def _profiling_stop(self) -> None:
        _profile.disable()

    def _profiling_get_frame_data(self, address: int, room: int) -> int:
        times: dict[str, Times] = {}
        for entry in _profile.getstats():
            if isinstance(entry.code, CodeType) and (
                signature := _signature(entry.code, entry.code.co_filename)
            ):
                times[signature] = entry.callcount, entry.totaltime, entry.inlinetime
                calls, total, own = _accumulated[signature]
                _accumulated[signature] = (
                    calls + entry.callcount,
                    total + entry.totaltime,
                    own + entry.inlinetime,
                )
        _profile.clear()
        return _write(times, address, room)

    def _profiling_get_accumulated_data(self, address: int, room: int) -> int:
        return _write(_accumulated, address, room)
