"""Running the engine, or any program, in the user's terminal."""

import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from pythonscript.toolchain.cache import cache_dir
from pythonscript.toolchain.errors import SetupError

RUN = ".\\run" if sys.platform == "win32" else "./run"
"""How a message spells the project's own command."""


def has_display() -> bool:
    if sys.platform in ("win32", "darwin"):
        return True
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


@contextmanager
def throwaway_user_data() -> Iterator[dict[str, str]]:
    """Environment variables that give an engine an empty `user://`, removed afterwards."""
    variable = {"win32": "APPDATA", "darwin": "HOME"}.get(sys.platform, "XDG_DATA_HOME")
    with tempfile.TemporaryDirectory(prefix="godot-user-", ignore_cleanup_errors=True) as folder:
        yield {variable: folder, "PYTHONSCRIPT_CACHE": str(cache_dir())}


def run_in_foreground(
    command: Sequence[str | Path],
    *,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    stderr: IO[bytes] | None = None,
    timeout: float | None = None,
) -> int:
    """Run a program to its end, and return its exit status as a shell would. Stopping us stops it."""
    with subprocess.Popen(command, cwd=cwd, env={**os.environ, **(env or {})}, stderr=stderr) as child:

        def forward(number: int, _frame: object) -> None:
            if sys.platform != "win32":  # There, the console tells every process itself.
                child.send_signal(number)

        previous = {number: signal.signal(number, forward) for number in (signal.SIGINT, signal.SIGTERM)}
        try:
            status = child.wait(timeout)
        except subprocess.TimeoutExpired:
            child.kill()
            raise SetupError(f"{command[0]} had not finished after {timeout} s, and was stopped.") from None
        finally:
            for number, handler in previous.items():
                signal.signal(number, handler)
    return status if status >= 0 else 128 - status
