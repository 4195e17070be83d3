"""Python workloads against hand-written GDScript that does the same, in one engine run."""

import json
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean, median
from urllib.parse import quote

from benchmarks.report import Figure
from pythonscript import toolchain
from pythonscript.export import export

HERE = Path(__file__).parent
ROUNDS = 9
SIX_WORKLOADS = {
    "moving_nodes": 5000,
    "path_finding": 20_000,
    "sorting": 20_000,
    "strings": 10_000,
    "signals": 10_000,
    "float_maths": 100_000,
}
CROSSINGS = {"method_call": 200_000, "property_read": 200_000, "signal_emission": 50_000}

_PROJECT = 'config_version=5\n[application]\nconfig/name="Races"\nrun/main_scene="res://race.tscn"\n'
_SCENE = """[gd_scene format=3]
[ext_resource type="Script" path="res://benchmarks/baselines/race.gd" id="1"]
[node name="Race" type="Node"]
script = ExtResource("1")
"""


@dataclass
class Laps:
    ours: list[float]
    baseline: list[float]

    @property
    def ratios(self) -> list[float]:
        return [ours / baseline for ours, baseline in zip(self.ours, self.baseline, strict=True)]


def _make_project(folder: Path, parts: Sequence[str]) -> Path:
    for part in ("baselines", *parts):
        shutil.copytree(HERE / part, folder / "benchmarks" / part)
    (folder / "project.godot").write_text(_PROJECT)
    (folder / "race.tscn").write_text(_SCENE)
    return folder


def _race(engine: Sequence[str | Path], sizes: dict[str, int]) -> dict[str, tuple[Laps, Laps]]:
    """The laps of each workload at its size, and at ten times that."""
    races = [
        {
            "ours": f"res://benchmarks/{next(HERE.glob(f'*/{name}.py')).relative_to(HERE).as_posix()}",
            "baseline": f"res://benchmarks/baselines/{name}.gd",
            "size": size * scale,
        }
        for name, size in sizes.items()
        for scale in (1, 10)
    ]
    plan = quote(json.dumps({"rounds": ROUNDS, "races": races}))
    command = [*engine, "--headless", "--no-header", "--fixed-fps", "60", "--", plan]
    done = subprocess.run(command, capture_output=True, text=True, timeout=900)
    results = [json.loads(line) for line in done.stdout.splitlines()]
    if done.stderr or len(results) != len(races):
        raise RuntimeError(f"the benchmark did not run cleanly:\n{done.stderr}")
    for race, result in zip(races, results, strict=True):
        if not result["equal"]:
            raise RuntimeError(f"{race['ours']} and its baseline gave different results")
    laps = [Laps(result["ours"], result["baseline"]) for result in results]
    return dict(zip(sizes, zip(laps[::2], laps[1::2], strict=True), strict=True))


def _detail(small: Laps, large: Laps) -> str:
    ours, baseline = median(small.ours), median(small.baseline)
    return (
        f"{ours * 1000:.1f} ms against {baseline * 1000:.1f} ms; ten times the size takes "
        f"{median(large.ours) / ours:.1f}x (baseline {median(large.baseline) / baseline:.1f}x)"
    )


def compiled() -> Iterator[Figure]:
    """The six workloads, compiled and exported, on the release template."""
    with tempfile.TemporaryDirectory() as scratch:
        project = _make_project(Path(scratch, "project"), ["workloads"])
        toolchain.install_addon(project)
        game = Path(shutil.copy(toolchain.find_engine("release"), Path(scratch, "race")))
        export(project, "linux", game.with_suffix(".pck"))
        results = _race([game], SIX_WORKLOADS)
    for name, (small, large) in results.items():
        yield Figure(f"Compiled: {name}", small.ratios, "x", at_most=1.5, note=_detail(small, large))
    rounds = zip(*(small.ratios for small, _ in results.values()), strict=True)
    yield Figure("Compiled: geometric mean", [geometric_mean(ratios) for ratios in rounds], "x", at_most=1.1)


def cpython() -> Iterator[Figure]:
    """What it costs CPython to cross into the engine, on the editor binary."""
    with tempfile.TemporaryDirectory() as scratch:
        project = _make_project(Path(scratch), ["workloads", "cpython"])
        toolchain.prepare(project)
        sizes = {"moving_nodes": SIX_WORKLOADS["moving_nodes"], **CROSSINGS, "multimesh": 50_000}
        results = _race([toolchain.find_engine(), "--path", project], sizes)
    for name, (small, large) in results.items():
        if name == "multimesh":
            speedups = [1 / ratio for ratio in small.ratios]
            yield Figure(f"CPython: {name}, speed-up", speedups, "x", at_least=10, note=_detail(small, large))
        else:
            yield Figure(f"CPython: {name}", small.ratios, "x", at_most=3, note=_detail(small, large))
