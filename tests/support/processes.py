"""Starting processes, and judging how they ended."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

from pythonscript.toolchain import cache_dir

NYURON = [sys.executable, "-P", "-m", "nyuron"]
PYTHONSCRIPT = [sys.executable, "-P", "-m", "pythonscript"]
NO_DISPLAY = {"DISPLAY": None, "WAYLAND_DISPLAY": None}


def start(command, *, cwd=None, home=None, merged=False, stdin=subprocess.DEVNULL, log=None, **variables):
    """Start a process in a group of its own. A variable given as None is unset.

    Godot keeps its settings in `home`/config, and its templates and user:// in `home`/data.
    With `merged`, both output streams come in `stdout`. With `log`, both go to that open file.
    """
    variables = {"PIP_COMPILE": "0", **variables}  # Most of an installation's time, for modules never used.
    if home:
        folders = {"XDG_DATA_HOME": home / "data", "XDG_CONFIG_HOME": home / "config"}
        variables = {"PYTHONSCRIPT_CACHE": cache_dir(), **folders, **variables}
    return subprocess.Popen(
        command,
        cwd=cwd,
        env={name: str(value) for name, value in (os.environ | variables).items() if value is not None},
        stdin=stdin,
        stdout=log or subprocess.PIPE,
        stderr=subprocess.STDOUT if merged or log else subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
        start_new_session=True,
    )


def finish(process, timeout=400):
    """Wait for it to end. Whatever it started ends too."""
    try:
        stdout, stderr = process.communicate(timeout=timeout)
    finally:
        kill(process)
    return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)


def kill(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    with process:
        process.wait()


def run(command, *, timeout=400, **options):
    return finish(start(command, **options), timeout)


def nyuron(*arguments, **options):
    return run([*NYURON, *arguments], **options)


def succeeded(result):
    assert result.returncode == 0, result.stdout + (result.stderr or "")
    return result


def complaint(result):
    """The message of a command that failed cleanly."""
    assert result.returncode == 1, result.stdout + result.stderr
    assert "Traceback" not in result.stderr
    return result.stderr


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.02)


def commit_all(folder):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], [*author, "commit", "-m", "Everything"]):
        succeeded(run(["git", *arguments], cwd=folder))
    return folder
