"""A game played from the picker. Unlike a call from code it is recorded, moves the ladder, and pays."""

from dataclasses import dataclass
from typing import cast

from minigames.memory.frame import outcome
from minigames.memory.frame.game import KIDS, Game, Preset
from minigames.memory.minigames import Minigames
from minigames.memory.records import Records, Win
from minigames.nyuron_color.scripts.scores import find_scores
from scripts_py.history import History
from scripts_py.settings import SETTINGS
from scripts_py.staircase import next_mark, step_at

UNFINISHED = (outcome.CANCELLED, outcome.BUSY, outcome.BAD_OPTIONS)


@dataclass
class Result:
    won: bool
    is_record: bool = False
    coins: int = 0


def current_mark(game: Game) -> int:
    marks = History().marks(game.name)
    return marks[-1] if marks else 0


def current_step(game: Game) -> Preset:
    ladder = game.ladder()
    return ladder[step_at(current_mark(game), len(ladder))]


async def play_own_level(games: Minigames, game: Game) -> Result | None:
    """None if it was given up, which leaves the level alone."""
    step = current_step(game)
    played = len(History().marks(game.name))
    # The gate's demonstration is for a first game.
    options = step.options | {"preset": step.name, "autoStart": played > 0}
    result = _settle(games, game, step, options, await games.play(game.name, options))
    if result is not None:
        History().add_mark(game.name, next_mark(current_mark(game), played, result.won, len(game.ladder())))
    return result


async def play_preset(games: Minigames, game: Game, preset: Preset) -> Result | None:
    # The gate's demonstration is for the youngest, and for anyone's first game.
    is_known = preset.level > 1 and len(History().results(game.name, SETTINGS.relaxed)) > 0
    options: dict[str, object] = {"preset": preset.name, "autoStart": is_known}
    details = await games.play(game.name, options)
    result = _settle(games, game, preset, options, details)
    # Kids is always relaxed, so its record is apart already.
    if result is not None and result.won and (preset.name == KIDS or not _is_relaxed(games, game, options)):
        win = Win(cast(int, details["mistakes"]), cast(int, details["ms"]))
        result.is_record = Records().add(game.name, preset.name, win)
    return result


def _settle(
    games: Minigames, game: Game, preset: Preset, options: dict[str, object], details: dict[str, object]
) -> Result | None:
    if details["reason"] in UNFINISHED:
        return None
    History().add(game.name, _is_relaxed(games, game, options), games.last_achieved)
    result = Result(won=details["reason"] == outcome.WON)
    scores = find_scores(games)
    if result.won and scores is not None and preset.coins() > 0:
        result.coins = preset.coins()
        scores.add_coins(result.coins)
    return result


def _is_relaxed(games: Minigames, game: Game, options: dict[str, object]) -> bool:
    return games.options_for(game.name, options).get("relaxed") is True
