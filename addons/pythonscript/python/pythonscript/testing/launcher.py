"""Runs pytest in the engine, once for each runtime, and checks what the engine logs outside the tests."""

import json
import re
import sys
import tempfile
from pathlib import Path

import pytest

from pythonscript import toolchain
from pythonscript.export import compiled_copy
from pythonscript.toolchain.engine import select_project
from pythonscript.toolchain.launch import run_in_foreground, throwaway_user_data
from pythonscript.toolchain.project_file import enclosing_project

REQUEST_VARIABLE = "PYTHONSCRIPT_PYTEST"
FRAMES_A_SECOND = 60

_MAIN_LOOP = "res://addons/pythonscript/python/pythonscript/testing/main_loop.py"
_TROUBLE = re.compile(rb"^(?:\w+ )*ERROR:|leaked|still in use at exit", re.MULTILINE)


def run_passes(config: pytest.Config) -> int:
    project = enclosing_project(config.rootpath)
    if project is None:
        raise pytest.UsageError(f"there is no project.godot in {config.rootpath} or above it")
    select_project(project)
    runtime = config.option.runtime
    try:
        status = 0
        if runtime != "compiled":
            toolchain.prepare(project)
            status, has_second_pass = _run_pass(config, project, compiled=False)
            stopped = status not in (0, 1) or (status and config.option.maxfail) or config.option.collectonly
            if runtime == "cpython" or stopped or not has_second_pass:
                return status
        copy = compiled_copy(project, with_addon=True)
        return _run_pass(config, copy, compiled=True)[0] or status
    except toolchain.SetupError as error:
        print(error, file=sys.stderr)
        return pytest.ExitCode.INTERNAL_ERROR


def _run_pass(config: pytest.Config, project: Path, *, compiled: bool) -> tuple[int, bool]:
    """pytest's exit status, and whether any selected test is for both runtimes."""
    with tempfile.TemporaryDirectory(prefix="pytest-godot-") as scratch, throwaway_user_data() as env:
        outcome, log = Path(scratch, "outcome.json"), Path(scratch, "stderr.log")
        request = {
            "arguments": list(config.invocation_params.args),
            "folder": str(config.invocation_params.dir),
            "compiled": compiled,
            "outcome": str(outcome),
        }
        engine = toolchain.find_engine()
        options = ["--headless", "--no-header", "--fixed-fps", str(FRAMES_A_SECOND), "--script", _MAIN_LOOP]
        with log.open("wb") as stderr:
            exit_code = run_in_foreground(
                [engine, "--path", project, *options],
                env=env | {REQUEST_VARIABLE: json.dumps(request)},
                stderr=stderr,
            )
        logged = log.read_bytes()
        sys.stderr.write(logged.decode(errors="replace"))
        if not outcome.exists():
            print(f"The engine ended with status {exit_code} before the tests had finished.", file=sys.stderr)
            return pytest.ExitCode.INTERNAL_ERROR, False
        result = json.loads(outcome.read_text(encoding="utf-8"))
    # Errors during the tests have been judged there, and without capture they are in this log too.
    outside = logged[: result["log_start"]] + logged[result["log_end"] :]
    if not result["status"] and (exit_code or _TROUBLE.search(outside)):
        print(
            "FAILED: the engine logged an error or a leak, or crashed, as it started or quit.",
            file=sys.stderr,
        )
        return pytest.ExitCode.TESTS_FAILED, result["both_runtimes"]
    return result["status"], result["both_runtimes"]
