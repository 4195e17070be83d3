"""Slow steps: telling the user about them, and running the programs that do them."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from pythonscript.toolchain.errors import SetupError


def say(message: str) -> None:
    """Progress goes to standard error, which leaves standard output to the command's result."""
    print(message, file=sys.stderr, flush=True)


@contextmanager
def step(title: str) -> Iterator[None]:
    """Announce a slow step. On a terminal, count its seconds."""
    say(f"{title}...")
    finished = threading.Event()
    ticker = threading.Thread(target=_count_seconds, args=(finished,), daemon=True)
    ticker.start()
    try:
        yield
    finally:
        finished.set()
        ticker.join()


def _count_seconds(finished: threading.Event) -> None:
    if not sys.stderr.isatty():
        return
    start = time.monotonic()
    while not finished.wait(1):
        print(f"  {time.monotonic() - start:.0f} s", end="\r", file=sys.stderr, flush=True)
    print(" " * 12, end="\r", file=sys.stderr, flush=True)


def run_tool(
    command: Sequence[str | Path],
    *,
    timeout: float,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
) -> subprocess.CompletedProcess[str]:
    """Run a program quietly. The result's `stdout` holds both of its streams."""
    try:
        return subprocess.run(
            command,
            cwd=cwd,
            env={**os.environ, **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=timeout,
        )
    except subprocess.TimeoutExpired:
        raise SetupError(f"{command[0]} did not finish within {timeout:.0f} s.") from None
    except OSError as error:
        raise SetupError(f"Cannot run {command[0]}: {error.strerror}.") from None


def last_lines(output: str, count: int = 12) -> str:
    """The end of a program's output, indented to stand under a message."""
    lines = [line for line in output.splitlines() if line.strip()]
    return "\n".join(f"  {line}" for line in lines[-count:])
