"""Running the engine for a benchmark."""

import json
import os
import re
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from pythonscript import toolchain
from pythonscript.export import export
from pythonscript.toolchain.launch import throwaway_user_data

Command = Sequence[str | Path]

PROJECT = Path(__file__).resolve().parents[1]
HEADLESS = ["--headless"]
UNPACED = ["--headless", "--fixed-fps", "60"]  # A fixed step does not wait for the clock.
_RESULT = "result "
_TIME_LIMIT = 600
# Debian's release template logs a failed disconnection whenever a container's child is freed.
_ERROR = re.compile("ERROR: (?!Attempt to disconnect a nonexistent connection)")


class BenchmarkError(toolchain.SetupError):
    """A run that failed, or whose two sides did different work, gives no figure."""


def on_editor(project: Path) -> Command:
    return [toolchain.find_engine(), "--path", project]


def exported(project: Path) -> Command:
    """The project as it ships: its pack beside the release template."""
    engine = toolchain.find_engine("release")
    game = project.with_name(f"{project.name}_game{engine.suffix}")
    shutil.copy(PROJECT / "export_presets.cfg", project)
    export(project, "linux", game.with_suffix(".pck"))
    # One file for every game: how the system caches a copy moves its resident size by several MiB.
    template = project.with_name("template")
    if not template.exists():
        shutil.copy(engine, template)
    game.hardlink_to(template)
    return [game]


def results(
    command: Command, plan: Mapping[str, object], user_data: Mapping[str, str] | None = None
) -> list[Any]:
    """What a run prints as `result JSON`. `plan` is its user argument; `user://` is empty unless given."""
    arguments = [*command, "--no-header", "--", quote(json.dumps(plan))]
    with throwaway_user_data() as empty:
        environment = {**os.environ, **(user_data or empty)}
        try:
            done = subprocess.run(
                arguments, capture_output=True, encoding="utf-8", timeout=_TIME_LIMIT, env=environment
            )
        except subprocess.TimeoutExpired:
            raise BenchmarkError(f"A benchmark had not finished after {_TIME_LIMIT} s.") from None
    lines = [line for line in done.stdout.splitlines() if line.startswith(_RESULT)]
    if done.returncode or _ERROR.search(done.stderr) or not lines:
        raise BenchmarkError(f"A benchmark did not run cleanly:\n{done.stderr}")
    return [json.loads(line.removeprefix(_RESULT)) for line in lines]
