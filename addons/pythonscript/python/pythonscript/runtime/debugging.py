"""What debuggers need: the editor's stack traces, and a port for debugpy."""

import os
import sys
from typing import Any

import godot
from pythonscript.runtime import errors, paths

DEFAULT_PORT = 5678
_LISTEN, _WAIT = "--debugpy", "--debugpy-wait"


def stack() -> list[dict[str, Any]]:
    """The project's frames, innermost first: those of the exception being reported, or else those running."""
    places = list(reversed(errors.reported_places))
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


def listen_if_asked() -> None:
    """`--debugpy[=PORT]` lets a debugger attach. `--debugpy-wait[=PORT]` holds the game until one has."""
    for argument in [*godot.OS.get_cmdline_args(), *godot.OS.get_cmdline_user_args()]:
        option, given, port = argument.partition("=")
        if option not in (_LISTEN, _WAIT):
            continue
        if given and not (port.isdecimal() and len(port) <= 5 and int(port) < 1 << 16):
            return godot.push_error(f"{argument}: the port must be a number from 0 to 65535.")
        return _listen(int(port or DEFAULT_PORT), wait=option == _WAIT)


def _listen(port: int, *, wait: bool) -> None:
    os.environ.setdefault("PYDEVD_DISABLE_FILE_VALIDATION", "1")  # Or it warns of frozen modules.
    try:
        import debugpy

        # Whoever connects can run code, so only this computer may.
        host, port = debugpy.listen(("127.0.0.1", port))
    except (ImportError, RuntimeError) as error:
        return godot.push_error(f"debugpy cannot listen on port {port}: {error}")
    print(f"debugpy is {'waiting' if wait else 'listening'} on {host}:{port}")
    if wait:
        debugpy.wait_for_client()
