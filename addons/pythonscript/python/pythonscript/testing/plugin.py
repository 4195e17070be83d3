"""The plugin's entry. Outside the engine it starts one, and pytest runs again in there."""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator

import pytest

IN_ENGINE = "_godot" in sys.builtin_module_names

pytest_plugins = ["pythonscript.testing.in_engine"] if IN_ENGINE else []


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("godot")
    group.addoption(
        "--runtime",
        choices=["both", "cpython", "compiled"],
        default="both",
        help="where to run; on `compiled`, only tests marked both_runtimes (default: both)",
    )
    group.addoption(
        "--no-engine", action="store_true", help="stay outside the engine, for tests that need none"
    )
    group.addoption("--jobs", type=int, default=1, metavar="N", help="share the test folders among N engines")
    group.addoption("--job-folder", help=argparse.SUPPRESS)
    parser.addini("engine_timeout", "real seconds that one async test may take", default="180")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers", "both_runtimes: also run this test in the project compiled to GDScript"
    )


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config: pytest.Config) -> int | None:
    if IN_ENGINE or config.option.no_engine or config.option.help or config.option.version:
        return None
    from pythonscript.testing.jobs import run_jobs
    from pythonscript.testing.launcher import run_passes

    if config.option.jobs > 1 and not config.option.job_folder:
        return run_jobs(config)
    return run_passes(config)


@pytest.fixture(scope="session")
def display() -> Iterator[str]:
    """A value for DISPLAY: an X server of the tests' own, so that they never type on the user's desktop."""
    if not shutil.which("Xvfb"):
        reason = "this test needs a display: install Xvfb (the package xvfb)"
        if os.environ.get("CI"):
            pytest.fail(reason)
        pytest.skip(reason)
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout is not None
            number = server.stdout.readline().strip()
            if not number:
                pytest.fail("Xvfb did not start")
            yield f":{number}"
        finally:
            server.terminate()
