"""What a frame and a deal cost in each compiled game, at its largest settings."""

from collections.abc import Iterator
from statistics import quantiles

from benchmarks.builds import Builds
from benchmarks.engines import UNPACED, results
from benchmarks.report import Figure
from minigames.memory.catalog import GAMES
from minigames.memory.frame.game import Game

PLAYS = 1
SIZES = "gridSize patternSize sequenceLength startLength rounds items colors blocks wordsToShow"
# The autoplayer needs the longest clock to finish the largest board.
CLOCKS = "guessTime timeLimit speed"


def _largest(game: Game) -> dict[str, int]:
    return {option.name: option.high for option in game.options if option.name in f"{SIZES} {CLOCKS}".split()}


def frames(builds: Builds) -> Iterator[Figure]:
    plans: dict[str, dict[str, object]] = {
        "Nyuron Color": {"probe": "crab_frames", "length": 100, "rounds": 3}
    }
    for game in GAMES:
        plans[game.name] = {
            "probe": "memory_frames",
            "game": game.name,
            "options": _largest(game),
            "plays": PLAYS,
        }
    for name, plan in plans.items():
        times = results([*builds.compiled, *UNPACED], plan)[0]
        note = f"99th percentile {quantiles(times['frames'], n=100)[-1]:.2f} ms"
        yield Figure(f"{name}: a frame", times["frames"], " ms", at_most=1, note=note)
        note = f"worst of {len(times['deals'])}"
        yield Figure(f"{name}: dealing", [max(times["deals"])], " ms", at_most=16, note=note)
