"""Start to first frame, and peak memory, against the same scene scripted by hand in GDScript."""

import sys
import time
from collections.abc import Iterator, Mapping
from statistics import median

from benchmarks.builds import Builds
from benchmarks.engines import HEADLESS, UNPACED, BenchmarkError, Command, results
from benchmarks.races import Laps
from benchmarks.report import Figure
from pythonscript.toolchain.launch import has_display, throwaway_user_data

STARTS = 21
PLAYS = 3
ROUNDS_A_PLAY = 8
WINDOWED = ["--audio-driver", "Dummy"]


def _seconds_to_first_frame(game: Command, user_data: Mapping[str, str]) -> float:
    started = time.time()
    drawn: float = results(game, {"probe": "first_frame"}, user_data)[0]
    return drawn - started


def _starts(ours: Command, baseline: Command) -> Laps:
    laps = Laps([], [])
    with throwaway_user_data() as our_data, throwaway_user_data() as baseline_data:
        for _ in range(STARTS + 1):
            laps.ours.append(_seconds_to_first_frame(ours, our_data))
            laps.baseline.append(_seconds_to_first_frame(baseline, baseline_data))
    return Laps(laps.ours[1:], laps.baseline[1:])  # The first start fills the caches and writes a save.


def first_frame(builds: Builds) -> Iterator[Figure]:
    def figure(name: str, ours: Command, baseline: Command, options: list[str], limit: float) -> Figure:
        laps = _starts([*ours, *options], [*baseline, *options])
        return Figure(name, laps.ratios, "x", at_most=limit, note=str(laps))

    on_editor = builds.cpython, builds.gdscript_on_editor
    yield figure("CPython: first frame, headless", *on_editor, HEADLESS, 1.5)
    if has_display():
        yield figure("CPython: first frame, in a window", *on_editor, WINDOWED, 1.5)
        shipped = builds.compiled, builds.gdscript_exported
        yield figure("Compiled: first frame, in a window", *shipped, WINDOWED, 1.2)


def peak_memory(builds: Builds) -> Iterator[Figure]:
    if sys.platform != "linux":
        raise BenchmarkError("Peak memory is read from /proc, so it is measured only on Linux.")
    plan = {"probe": "peak_memory", "rounds": ROUNDS_A_PLAY}
    for runtime, games, limit in [
        ("CPython", (builds.cpython, builds.gdscript_on_editor), 40),
        ("Compiled", (builds.compiled, builds.gdscript_exported), 5),
    ]:
        plays = [[results([*game, *UNPACED], plan)[0] for game in games] for _ in range(PLAYS)]
        if any(ours["coins"] != baseline["coins"] for ours, baseline in plays):
            raise BenchmarkError(f"{runtime} and the baseline paid different coins for the same game.")
        extra = [(ours["kib"] - baseline["kib"]) / 1024 for ours, baseline in plays]
        note = f"above the baseline's {median(baseline['kib'] for _, baseline in plays) / 1024:.0f} MiB"
        yield Figure(f"{runtime}: peak memory", extra, " MiB", at_most=limit, note=note)
