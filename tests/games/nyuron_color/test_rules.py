"""The rules alone, with no scene."""

import random
from collections import Counter

import pytest

from minigames.nyuron_color.scripts.rules import COLORS, Due, Game, Phase, Verdict


def game_at_turn(sequence):
    game = Game(random.Random(0))
    game.sequence = list(sequence)
    game.show_sequence()
    while game.advance(0.1) != Due.TURN:
        pass
    return game


def test_colours_are_uniform_and_may_repeat():
    game = Game(random.Random(5))
    for _ in range(16_000):
        game.add_color()
    pairs = Counter(zip(game.sequence, game.sequence[1:], strict=False))
    assert len(pairs) == 16
    assert all(880 < count < 1120 for count in pairs.values())


@pytest.mark.parametrize(
    ("second", "gap", "verdict"),
    [
        ("red", 0.099, Verdict.IGNORED),
        ("red", 0.1, Verdict.WRONG),
        ("blue", 0.039, Verdict.IGNORED),
        ("blue", 0.04, Verdict.RIGHT),
        ("green", 0.039, Verdict.IGNORED),
        ("green", 0.04, Verdict.WRONG),
    ],
)
def test_edges_of_the_debounce_windows(second, gap, verdict):
    game = game_at_turn(["red", "blue"])
    game.tap("red")
    game.advance(gap)
    assert game.tap(second) == verdict


def test_an_ignored_bounce_does_not_lengthen_the_window():
    game = game_at_turn(["red", "red"])
    verdicts = []
    for _ in range(3):
        verdicts.append(game.tap("red"))
        game.advance(0.06)
    assert verdicts == [Verdict.RIGHT, Verdict.IGNORED, Verdict.RIGHT]


def test_there_is_no_time_limit_and_no_longest_length():
    game = game_at_turn(COLORS * 100)
    for color in COLORS * 100:
        assert game.advance(3600) == Due.NOTHING
        assert game.tap(color) == Verdict.RIGHT
    assert game.phase == Phase.SOLVED


@pytest.mark.parametrize("seed", range(10))
def test_a_perfect_player_never_loses_however_the_game_is_paused(seed):
    chance = random.Random(seed)
    game = Game(random.Random(seed))
    game.begin()
    seen = []
    while game.score < 6:
        if chance.random() < 0.02:
            game.pause()
            assert (game.advance(30), game.tap("red")) == (Due.NOTHING, Verdict.IGNORED)
            game.resume()
            seen = [] if game.phase == Phase.SHOWING else seen
        due = game.advance(chance.uniform(0.005, 0.13))
        if due in (Due.START, Due.NEXT_ROUND):
            game.add_color()
            game.show_sequence()
            seen = []
        elif due == Due.FLASH:
            seen.append(game.sequence[game.shown - 1])
        elif game.phase == Phase.TURN:
            assert game.tap(seen[len(game.entered)]) != Verdict.WRONG
    assert seen == game.sequence
