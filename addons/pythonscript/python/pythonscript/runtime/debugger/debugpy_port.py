"""A port for debugpy, which other editors' debuggers speak to."""

import os

import godot

DEFAULT_PORT = 5678
_LISTEN, _WAIT = "--debugpy", "--debugpy-wait"


def listen_if_asked() -> bool:
    """`--debugpy[=PORT]` lets a debugger attach. `--debugpy-wait[=PORT]` holds the game until one has."""
    for argument in [*godot.OS.get_cmdline_args(), *godot.OS.get_cmdline_user_args()]:
        option, given, port = argument.partition("=")
        if option not in (_LISTEN, _WAIT):
            continue
        if given and not (port.isdecimal() and len(port) <= 5 and int(port) < 1 << 16):
            godot.push_error(f"{argument}: the port must be a number from 0 to 65535.")
        else:
            _listen(int(port or DEFAULT_PORT), wait=option == _WAIT)
        return True
    return False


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
