"""How long compiling this project takes, and how that grows with the source."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.engines import PROJECT
from benchmarks.report import Figure
from pythonscript.compiler.check.sources import read_sources
from pythonscript.toolchain import stubs_dir

RUNS = 3
EDITS = 9
COPIES = 10
# A fresh process each time, as for a user. Its argument moves the caches, so that a run can start cold.
PROGRAM = """
import sys
from pathlib import Path
from pythonscript.compiler import compile_project, reuse
from pythonscript.compiler.check import typed_trees

typed_trees.cache_dir = reuse.cache_dir = lambda: Path(sys.argv[1])
compile_project(Path(sys.argv[2]), Path(sys.argv[3]))
"""


def seconds(project: Path, scratch: Path, forget: str | None = None) -> float:
    if forget:
        shutil.rmtree(scratch / forget, ignore_errors=True)
    start = time.perf_counter()
    paths = [scratch / "cache", project, scratch / "out"]
    # Python keeps its bytecode, as it does unless a machine's environment tells it not to.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    command: list[str | Path] = [sys.executable, "-c", PROGRAM, *paths]
    # With no pipe to wait on, a time limit is polled for, in steps of 50 ms.
    subprocess.run(command, check=True, timeout=600, env=environment, stdout=subprocess.PIPE)
    return time.perf_counter() - start


def repeated(folder: Path, copies: int) -> Path:
    """A project that has the Python files of this one several times over, each set importing its own."""
    sources, _ = read_sources(PROJECT)
    packages = "|".join({source.module.partition(".")[0] for source in sources})
    for copy in range(copies):
        prefix = f"copy{copy}." if copy else ""
        for source in sources:
            target = folder / prefix.removesuffix(".") / source.path
            target.parent.mkdir(parents=True, exist_ok=True)
            text = re.sub(rf"\b(from|import) ({packages})\b", rf"\1 {prefix}\2", source.text)
            target.write_text(text, encoding="utf-8")
    shutil.copy(PROJECT / "project.godot", folder)
    return folder


def edited(project: Path) -> Path:
    """Changes a module that all the memory games import."""
    with (project / "minigames/memory/frame/game.py").open("a", encoding="utf-8") as file:
        file.write(f"EDIT_{time.time_ns()} = 1\n")
    return project


def figures() -> list[Figure]:
    stubs_dir()  # They are made once for an engine, by set-up.
    lines = sum(source.text.count("\n") for source in read_sources(PROJECT)[0])
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        cold = [seconds(PROJECT, scratch, "cache") for _ in range(RUNS)]
        unchanged = [seconds(PROJECT, scratch) for _ in range(RUNS)]
        sizes = repeated(scratch / "once", 1), repeated(scratch / "tenfold", COPIES)
        # The first run of each has the engine check every script, and so is not warm.
        _, *warm = [seconds(edited(sizes[0]), scratch) for _ in range(EDITS + 1)]
        _, *pairs = [[seconds(edited(project), scratch) for project in sizes] for _ in range(RUNS + 1)]
    growth = [tenfold / once for once, tenfold in pairs]
    return [
        Figure("Compile, cold", cold, " s", at_most=15, note=f"{lines} lines, no mypy cache"),
        Figure("Compile, warm, after an edit", warm, " s", at_most=4, note="every file is checked again"),
        Figure("Compile, warm, unchanged", unchanged, " s", at_most=4),
        Figure(
            "Ten times the source",
            growth,
            "x",
            at_most=COPIES,
            note=f"{median(pair[1] for pair in pairs):.1f} s",
        ),
    ]
