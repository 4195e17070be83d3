"""Plays sessions with no engine."""

import json
from pathlib import Path

from minigames.memory.catalog import find_game
from minigames.memory.frame.options.plan import Plan
from minigames.memory.frame.session import Phase, Session

DATA = Path(__file__).parent / "data"
SPEC = json.loads((DATA / "memory_games.json").read_text(encoding="utf-8"))
NAMES = list(SPEC)
PRESETS = [(name, preset) for name in SPEC for preset in SPEC[name]["presets"]]


def plan(name, call=None, config=None, language="es"):
    return Plan(find_game(name), call, config or {}, language)


def begin(name, random_seed=1, **options):
    made = plan(name, options)
    assert made.errors == []
    session = Session(made.game, made.stages, random_seed)
    session.start()
    return session


def skip_to(session, *phases):
    """Ends timed phases at once, until one of these or the end."""
    while session.phase not in (*phases, Phase.OVER):
        assert session.phase_limit_ms() > 0, f"stuck in {session.phase}"
        session.phase_ms = float(session.phase_limit_ms())
        session.advance(0.0)
    return session.phase in phases


def answer_right(session):
    for index, dial in enumerate(session.rules.dials):
        session.set_dial(index, dial.target)
    return session.choose(session.rules.hint())


def play_perfectly(session):
    while skip_to(session, Phase.ANSWER):
        answer_right(session)
    return session.details()
