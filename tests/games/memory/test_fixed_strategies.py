"""No way of playing that ignores the screen wins a default game more than 5% of the time.

The real rules deal the rounds; numpy then plays many games drawn from those rounds.
Run with `-s` to see the rates.
"""

import numpy as np
import pytest

from games.memory.sessions import begin, skip_to
from minigames.memory.frame.rules import Verdict
from minigames.memory.frame.session import Phase

DEALS = 2000
GAMES = 100_000
WHOLE_GAMES = 400
MOST_TAPS = 240  # A game with no clock ignores a solved cell for ever.
LIMIT = 0.05


def always(choice):
    return lambda rules: rules.choose(choice)


def sliders_at(*shares):
    def strategy(rules):
        for dial, share in zip(rules.dials, shares, strict=False):
            dial.value = round(dial.top * share)
        return rules.choose(0)

    return strategy


ONE_ANSWER_A_ROUND = {
    **{
        name: {f"answer {n + 1}": always(n) for n in range(4)}
        for name in ("MemoryColors", "Tally", "Observe")
    },
    "VerbalMemory": {"seen": always(0), "new": always(1)},
    "ChromaLock": {
        "untouched": sliders_at(),
        "middle": sliders_at(0.5, 0.5, 0.5),
        "grey": sliders_at(0, 0, 0.5),
        "green": sliders_at(0.33, 0.7, 0.5),
    },
    "PitchLock": {"untouched": sliders_at(), "middle": sliders_at(0.5), "lowest": sliders_at(0)},
}


def simulated_win_rate(name, strategy, **options):
    rules = begin(name, **options).rules
    passes = np.empty(DEALS, bool)
    for index in range(DEALS):
        if name == "VerbalMemory" and index % rules.rounds == 0:
            rules = begin(name, index, **options).rules  # A fresh pool, as in each real game.
        else:
            rules.deal(0)
        passes[index] = strategy(rules) == Verdict.ROUND_WON
    tries = np.random.default_rng(0).choice(passes, (GAMES, rules.rounds + rules.mistakes_allowed))
    return float((tries.sum(axis=1) >= rules.rounds).mean())


def played_win_rate(name, order, **options):
    """Whole games of tapping the cells in a fixed order, over and over, two a second."""
    wins = np.empty(WHOLE_GAMES, bool)
    for seed in range(WHOLE_GAMES):
        session = begin(name, seed, **options)
        taps = 0
        while taps < MOST_TAPS and skip_to(session, Phase.ANSWER):
            session.choose(order[taps % len(order)])
            taps += 1
            session.phase_ms += 500.0
            session.advance(0.0)
        wins[seed] = session.reason == "won"
    return float(wins.mean())


@pytest.mark.parametrize("name", ONE_ANSWER_A_ROUND)
def test_a_fixed_answer_rarely_wins(name):
    rates = {label: simulated_win_rate(name, way) for label, way in ONE_ANSWER_A_ROUND[name].items()}
    print(name, rates)
    assert max(rates.values()) <= LIMIT


@pytest.mark.parametrize("name", ["SimonSays", "Memory", "NumberedSequence", "VarHack", "Pairs", "Recall"])
def test_a_fixed_order_of_taps_rarely_wins(name):
    cells = 5 if name == "VarHack" else 16
    orders = {"reading order": list(range(cells)), "the middle": [cells // 3]}
    rates = {label: played_win_rate(name, order) for label, order in orders.items()}
    print(name, rates)
    assert max(rates.values()) <= LIMIT


def test_both_methods_find_the_blind_wins_of_a_tutorial():
    # Two right in four tries at one in four; and at most two wrong taps among three blocks.
    assert simulated_win_rate("MemoryColors", always(1), preset="Tutorial") == pytest.approx(
        67 / 256, abs=0.04
    )
    assert played_win_rate("VarHack", [0, 1, 2], preset="Tutorial") == pytest.approx(5 / 6, abs=0.05)
