"""`--jobs N`: several engines share the tests, each taking the next folder that no other has taken."""

import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from pythonscript.toolchain.cache import digest


def run_jobs(config: pytest.Config) -> int:
    with tempfile.TemporaryDirectory(prefix="pytest-jobs-") as shared:
        command = [sys.executable, "-m", "pytest", *config.invocation_params.args, f"--job-folder={shared}"]

        def run(number: int) -> int:
            with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as job:
                for line in job.stdout or ():
                    print(f"[{number}] {line.decode(errors='replace').rstrip()}\n", end="", flush=True)
            return job.returncode

        with ThreadPoolExecutor(config.option.jobs) as pool:
            statuses = list(pool.map(run, range(1, config.option.jobs + 1)))
        totals: Counter[str] = Counter()
        for file in Path(shared).glob("*.counts"):
            totals.update(json.loads(file.read_bytes()))
    print(
        f"{totals['passed']} passed, {totals['failed'] + totals['error']} failed, {totals['skipped']} skipped"
    )
    return next((status for status in statuses if status), 0)


class Job:
    """The plugin of one engine among several. A folder stays whole, so its fixtures are set up once."""

    def __init__(self, shared: Path, *, compiled: bool) -> None:
        self._shared = shared
        self._compiled = compiled

    def _claim(self, folder: Path) -> bool:
        try:
            (self._shared / digest(str(folder), self._compiled)).touch(exist_ok=False)
        except FileExistsError:
            return False
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool | None:
        if session.testsfailed or session.config.option.collectonly:
            return None  # pytest's own loop deals with errors in collection.
        folders: dict[Path, list[pytest.Item]] = {}
        for item in session.items:
            folders.setdefault(item.path.parent, []).append(item)
        for folder, items in folders.items():
            if self._claim(folder):
                for item, following in zip(items, [*items[1:], None], strict=True):
                    session.config.hook.pytest_runtest_protocol(item=item, nextitem=following)
                    if session.shouldfail or session.shouldstop:
                        return True
        return True

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        counts = {outcome: len(reports) for outcome, reports in terminalreporter.stats.items()}
        (self._shared / f"{os.getpid()}.counts").write_text(json.dumps(counts), encoding="utf-8")
