"""How punctual Nyuron Color's flashes are, by the wall clock."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from benchmarks.builds import Builds
from benchmarks.engines import HEADLESS, BenchmarkError, results
from benchmarks.report import Figure
from minigames.nyuron_color.scripts.rules import STEP_SECONDS

LENGTH = 100
TOUCHES = 20


def flashes(builds: Builds) -> Iterator[Figure]:
    plan = {"probe": "flashes", "length": LENGTH, "touches": TOUCHES}
    games = {"CPython": builds.cpython, "Compiled": builds.compiled}
    # Each run lasts over a minute and mostly sleeps, so they share that minute.
    with ThreadPoolExecutor(4) as pool:
        runs = {
            (runtime, fps): pool.submit(results, [*game, *HEADLESS, "--max-fps", str(fps)], plan)
            for runtime, game in games.items()
            for fps in (30, 60)
        }
    for (runtime, fps), run in runs.items():
        onsets, touches = run.result()[0]["onsets"], run.result()[0]["touches"]
        if len(onsets) != LENGTH:
            raise BenchmarkError(f"{runtime} showed {len(onsets)} of {LENGTH} flashes at {fps} fps.")
        errors = [abs(onset - onsets[0] - step * STEP_SECONDS) * fps for step, onset in enumerate(onsets)]
        note = f"worst of {LENGTH}; median {median(errors):.2f}, last {errors[-1]:.2f}"
        yield Figure(
            f"{runtime}: flash onset error, {fps} fps", [max(errors)], " frame", at_most=1, note=note
        )
        note = f"worst of {TOUCHES}"
        yield Figure(f"{runtime}: touch to flash, {fps} fps", [max(touches)], " frame", at_most=1, note=note)
