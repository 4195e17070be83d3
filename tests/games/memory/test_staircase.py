"""Each game's ladder, and model players climbing it."""

import itertools

import numpy as np
import pytest

from games.memory.model_players import win_chance
from games.memory.sessions import NAMES, begin, plan, play_perfectly
from minigames.memory.catalog import find_game
from scripts_py.staircase import MARKS_PER_STEP, next_mark, step_at

SPANS = range(2, 10)
PLAYERS = 2000
GAMES = 60
SETTLING = 10


def steps_of(name):
    plans = [plan(name, step.options) for step in find_game(name).ladder()]
    assert [made.errors + made.warnings for made in plans] == [[]] * len(plans)
    return [made.summary for made in plans]


def climb(chances):
    """Gives the step of each player's each game, and whether it was won."""
    rng, steps = np.random.default_rng(1), len(chances)
    places = range(steps * MARKS_PER_STEP)
    step_of = np.array([step_at(mark, steps) for mark in places])
    marks, played, wins = np.zeros(PLAYERS, int), [], []
    for game in range(GAMES):
        moves = np.array([[next_mark(mark, game, won, steps) for won in (False, True)] for mark in places])
        played.append(step_of[marks])
        wins.append(rng.random(PLAYERS) < chances[played[-1]])
        marks = moves[marks, wins[-1].astype(int)]
    return np.array(played), np.array(wins)


@pytest.mark.parametrize("name", NAMES)
def test_a_ladder_runs_from_below_kids_to_the_hardest_preset(name):
    game, steps = find_game(name), steps_of(name)
    assert len(steps) >= 10
    assert all(lower != upper for lower, upper in itertools.pairwise(steps))
    kids = plan(name, {"preset": "Kids"}).summary
    assert win_chance(name, 2, steps[0]) > win_chance(name, 2, kids) or name == "Pairs"
    clocks = {"answerTime", "guessTime", "speed", "timeLimit", "wordDuration"}  # A relaxed game has none.
    others = {"preset", "autoStart", "canCancel"}
    assert {key for key in kids if kids[key] != steps[1][key]} <= clocks | others
    hardest = max(reversed(game.presets), key=lambda preset: preset.level)
    top = plan(name, {"preset": hardest.name}).summary
    assert {key for key in top if top[key] != steps[-1][key]} <= others


@pytest.mark.parametrize("name", NAMES)
def test_every_step_can_be_won(name):
    assert all(play_perfectly(begin(name, **step.options))["won"] for step in find_game(name).ladder())


@pytest.mark.parametrize("name", NAMES)
def test_every_span_settles_within_ten_games_and_then_wins_most(name):
    steps, rates, offsets = steps_of(name), [], []
    for span in SPANS:
        chances = np.array([win_chance(name, span, options) for options in steps])
        assert np.diff(chances).max() < 0.06, f"a step is easier than the last for span {span}"
        played, wins = climb(chances)
        offsets.append(abs(played[SETTLING].mean() - played[GAMES // 2 :].mean()))
        if chances[-1] <= 0.85:  # Otherwise the ladder does not reach this player.
            rates += [wins[SETTLING : 2 * SETTLING].mean(), wins[2 * SETTLING :].mean()]
    reached = f"{len(rates) // 2} spans win {min(rates):.0%} to {max(rates):.0%}"
    print(f"\n{name}: {reached}, and game 11 is {max(offsets):.2f} steps off")
    assert len(rates) >= 2 * 2
    assert max(offsets) < 1
    assert 0.65 <= min(rates) <= max(rates) <= 0.85


@pytest.mark.parametrize("played", range(12))
def test_a_win_rises_and_a_loss_falls_a_whole_step(played):
    for mark in range(36):
        assert mark < next_mark(mark, played, True, 12) <= 35 or mark == 35 == next_mark(
            mark, played, True, 12
        )
        assert step_at(next_mark(mark, played, False, 12), 12) <= max(0, step_at(mark, 12) - 1)


def test_a_mark_past_the_top_is_the_top():
    assert (step_at(9999, 12), next_mark(9999, 50, True, 12), next_mark(9999, 50, False, 12)) == (11, 35, 32)
