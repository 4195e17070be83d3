"""Type errors and what would not export, found in the background after a save."""

import atexit
import json
import os
import subprocess
import sys
import tempfile
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

import godot
from pythonscript.editor import parsing
from pythonscript.runtime import paths

_PACKAGES = Path(__file__).parents[2]


class Finding(NamedTuple):
    path: str
    line: int
    message: str
    is_type_error: bool


class _Run:
    def __init__(self) -> None:
        # Files rather than pipes, which nobody would be emptying.
        self.output, self.log = tempfile.TemporaryFile(), tempfile.TemporaryFile()  # noqa: SIM115
        search_path = os.pathsep.join(filter(None, [str(_PACKAGES), os.environ.get("PYTHONPATH")]))
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "pythonscript.editor.check_process", paths.root()],
            env=os.environ | {"PYTHONPATH": search_path},
            stdin=subprocess.DEVNULL,
            stdout=self.output,
            stderr=self.log,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )

    def findings(self) -> list[Finding]:
        if self.process.returncode:
            self.log.seek(0)
            reason = self.log.read().decode(errors="replace").strip().rpartition("\n")[2]
            godot.push_warning(f"The Python scripts could not be checked: {reason}")
            return []
        self.output.seek(0)
        return [
            Finding(f"res://{path}", line, f"{reason}. {instead}.", reason.startswith("type error"))
            for path, line, reason, instead in json.load(self.output)
            if not reason.startswith("syntax error")  # These are shown as they are typed.
        ]

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        self.output.close()
        self.log.close()


_run: _Run | None = None
_findings: list[Finding] = []
_checked_text: dict[str, str] = {}


def start() -> None:
    """A check that is under way is out of date, and is abandoned."""
    global _run
    stop()
    _run = _Run()


@atexit.register
def stop() -> None:
    global _run
    if _run:
        _run.close()
    _run = None


def is_running() -> bool:
    return _run is not None


def collect() -> bool:
    """Whether a check has just finished. What is new is also printed, since its file may be closed."""
    if _run is None or _run.process.poll() is None:
        return False
    known = {(found.path, found.message) for found in _findings}
    try:
        _findings[:] = _run.findings()
    finally:
        stop()
    _checked_text.clear()
    _checked_text.update({path: parsing.read(path) for path in {found.path for found in _findings}})
    for found in _findings:
        if (found.path, found.message) not in known:
            godot.print(f"{found.path}:{found.line}: {found.message}")
    return True


def findings_in(path: str, source: str) -> list[Finding]:
    """They follow their lines as the text is edited, and go when their line is changed."""
    if path not in _checked_text:
        return []
    matcher = SequenceMatcher(None, _checked_text[path].split("\n"), source.split("\n"))
    return [
        found._replace(line=found.line - old + new)
        for old, new, size in matcher.get_matching_blocks()
        for found in _findings
        if found.path == path and old < found.line <= old + size
    ]
