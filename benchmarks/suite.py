"""The groups of benchmarks, and the table that they print."""

import os
import platform
import re
import subprocess
import tempfile
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from benchmarks import compile_time, flashes, frames, pack_size, races, start_up
from benchmarks.builds import Builds
from benchmarks.engines import BenchmarkError
from benchmarks.report import HEADER, Figure
from pythonscript.toolchain import find_engine
from pythonscript.toolchain.progress import say

GROUPS: dict[str, Callable[[Builds], Iterable[Figure]]] = {
    "natural": lambda _: races.natural(),
    "held_out": lambda _: races.held_out(),
    "compiled": lambda _: races.compiled(),
    "cpython": lambda _: races.cpython(),
    "start": start_up.first_frame,
    "memory": start_up.peak_memory,
    "flashes": flashes.flashes,
    "frames": frames.frames,
    "compile": lambda _: compile_time.figures(),
    "pack": lambda _: pack_size.figures(),
}


def hardware() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    godot = subprocess.check_output([find_engine(), "--headless", "--version"], text=True, timeout=60).strip()
    load = f"; load average {os.getloadavg()[0]:.1f}" if hasattr(os, "getloadavg") else ""
    return (
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, {platform.system()}; "
        f"Godot {godot}; Python {platform.python_version()}{load}."
    )


def run(groups: Sequence[str]) -> int:
    """Prints the table at the end, clear of progress messages. Returns 1 on a miss or a failed group."""
    if unknown := [name for name in groups if name not in GROUPS]:
        raise BenchmarkError(f"There is no benchmark group {unknown[0]!r}. Choose from: {', '.join(GROUPS)}.")
    machine = hardware()
    figures: list[Figure] = []
    failed = False
    with tempfile.TemporaryDirectory(prefix="nyuron-bench-") as scratch:
        builds = Builds(Path(scratch))
        for name in dict.fromkeys(groups or GROUPS):
            say(f"Measuring {name}...")
            try:
                figures += GROUPS[name](builds)
            except BenchmarkError as error:
                say(f"{name}: {error}")
                failed = True
    print(machine, "", HEADER, *(figure.row() for figure in figures), sep="\n")
    return int(failed or not all(figure.met for figure in figures))
