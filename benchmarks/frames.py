"""What a frame and a deal cost in each compiled game, at its largest settings."""

from collections.abc import Iterator
from statistics import median, quantiles

from benchmarks.builds import Builds
from benchmarks.engines import UNPACED, results
from benchmarks.report import Figure
from minigames.memory.catalog import GAMES
from minigames.memory.frame.game import Game

REPLAYS = 3
FRAME_MS = 1
SIZES = "gridSize patternSize sequenceLength startLength rounds items colors blocks wordsToShow"
# The autoplayer needs the longest clock to finish the largest board.
CLOCKS = "guessTime timeLimit speed"


def _largest(game: Game) -> dict[str, int]:
    return {option.name: option.high for option in game.options if option.name in f"{SIZES} {CLOCKS}".split()}


def _fastest(replays: list[list[float]]) -> list[float]:
    """A replay does the same work frame for frame, so each frame's least time leaves out interruptions."""
    return [min(times) for times in zip(*replays, strict=True)]


def frames(builds: Builds) -> Iterator[Figure]:
    plans: dict[str, dict[str, object]] = {
        "Nyuron Color": {"probe": "crab_frames", "length": 100, "rounds": 3}
    }
    for game in GAMES:
        plans[game.name] = {"probe": "memory_frames", "game": game.name, "options": _largest(game)}
    for name, plan in plans.items():
        replays = [results([*builds.compiled, *UNPACED], plan)[0] for _ in range(REPLAYS)]
        times, deals = (_fastest([replay[part] for replay in replays]) for part in ("frames", "deals"))
        slow = sum(time > FRAME_MS for time in times)
        note = f"median {median(times):.2f} ms, worst {max(times):.2f} ms; {slow} of {len(times)} frames over"
        high = quantiles(times, n=100)[-1]
        yield Figure(f"{name}: a frame, 99th percentile", [high], " ms", at_most=FRAME_MS, note=note)
        note = f"worst of {len(deals)}"
        if "opening" in replays[0]:
            note += f"; opening the game takes {min(replay['opening'] for replay in replays):.0f} ms"
        yield Figure(f"{name}: dealing", [max(deals)], " ms", at_most=16, note=note)
