import itertools

import pytest

from games.memory.sessions import NAMES, answer_right, begin, plan, play_perfectly, skip_to
from minigames.memory.frame.rules import NO_CHOICE, Verdict
from minigames.memory.frame.session import Phase, Session


def miss(session):
    skip_to(session, Phase.ANSWER)
    return session.choose((session.rules.hint() + 1) % 4)


def test_the_gate_waits_and_is_shown_once():
    made = plan("SimonSays", {"rounds": 1, "stages": 2})
    session = Session(made.game, made.stages, 1)
    session.advance(100.0)
    assert (session.phase, session.played_ms) == (Phase.GATE, 0)
    session.start()
    assert play_perfectly(session)["rounds"] == 2


def test_budgets_reset_each_stage_and_any_lost_stage_loses():
    session = begin("Tally", rounds=1, mistakesAllowed=1, stages=3)
    miss(session)
    skip_to(session, Phase.ANSWER)
    answer_right(session)
    miss(session)
    assert (session.stage, session.reason) == (1, None)
    miss(session)
    skip_to(session)
    assert session.details() == {"won": False, "reason": "mistakes", "rounds": 1, "mistakes": 3, "ms": 0}


def test_numbered_sequence_counts_mistakes_by_round_and_keeps_progress():
    session = begin("NumberedSequence", sequenceLength=2, rounds=2, mistakesAllowed=1)
    for _ in range(2):
        skip_to(session, Phase.ANSWER)
        answer_right(session)
        assert session.choose(session.rules.numbers.index(0)) == Verdict.SLIP
        assert answer_right(session) == Verdict.ROUND_WON
    assert (session.reason, session.total_mistakes) == ("won", 2)


@pytest.mark.parametrize("frames", [[1 / 60], [1 / 30], [0.004, 0.05, 0.017]], ids=["60", "30", "uneven"])
def test_the_answer_clock_starts_when_input_opens_and_ends_within_a_frame(frames):
    session = begin("MemoryColors", answerTime=1000, memorizeTime=333)
    open_for = 0.0
    for delta in itertools.cycle(frames):
        open_for += delta if session.takes_answers() else 0.0
        session.advance(delta)
        if session.reason:
            break
    assert session.reason == "timeout"
    assert 1.0 - 1e-6 <= open_for < 1.0 + max(frames) - 1e-6


def test_pause_stops_every_clock_and_ignores_answers():
    session = begin("VarHack")
    skip_to(session, Phase.ANSWER)
    session.advance(1.0)
    before = (session.phase_ms, session.played_ms, [(b.x, b.y) for b in session.rules.blocks])
    session.pause()
    session.advance(30.0)
    assert answer_right(session) == Verdict.IGNORED
    session.resume()
    assert (session.phase_ms, session.played_ms, [(b.x, b.y) for b in session.rules.blocks]) == before


@pytest.mark.parametrize(
    ("name", "content"), [("SimonSays", "sequence"), ("Recall", "sequence"), ("Tally", "grid")]
)
def test_a_pause_during_study_deals_fresh_content_of_the_same_size(name, content):
    session = begin(name)
    while session.rounds_done < 2:
        skip_to(session, Phase.ANSWER)
        answer_right(session)
    skip_to(session, Phase.STUDY)
    before, study_ms = list(getattr(session.rules, content)), session.rules.study_ms
    assert session.choose(session.rules.hint()) == Verdict.IGNORED
    session.pause()
    session.resume()
    after = getattr(session.rules, content)
    assert after != before
    assert (len(after), session.rules.study_ms, session.rounds_done) == (len(before), study_ms, 2)


@pytest.mark.parametrize(
    ("name", "content", "replays"),
    [
        ("SimonSays", "sequence", True),
        ("Recall", "sequence", True),
        ("Tally", "grid", False),
        ("Observe", "shapes", False),
    ],
)
def test_a_failed_round_does_not_count_and_is_replayed_or_dealt_again(name, content, replays):
    session = begin(name, mistakesAllowed=1)
    before = list(getattr(session.rules, content))
    assert miss(session) == Verdict.ROUND_FAILED
    assert skip_to(session, Phase.STUDY)
    assert session.rounds_done == 0
    assert (getattr(session.rules, content) == before) == replays


def test_giving_up_needs_can_cancel_and_never_replaces_a_result():
    locked = begin("Pairs", canCancel=False)
    locked.give_up()
    assert play_perfectly(locked)["won"]
    locked.abandon()
    assert locked.reason == "won"


@pytest.mark.parametrize("name", NAMES)
def test_the_preset_for_small_children_has_no_clock_and_can_be_won(name):
    session = begin(name, preset="Kids")
    skip_to(session, Phase.ANSWER)
    session.advance(700.0)
    assert session.takes_answers()
    assert play_perfectly(session)["won"]


def test_relaxed_study_lasts_half_as_long_again():
    session = begin("Memory", relaxed=True, memorizeTime=2000)
    skip_to(session, Phase.STUDY)
    session.advance(2.99)
    assert session.phase == Phase.STUDY
    session.advance(0.01)
    assert session.phase == Phase.ANSWER


@pytest.mark.parametrize(
    ("name", "options", "step_ms", "lit_ms"),
    [
        ("SimonSays", {}, 600, 400),
        ("Recall", {"showMs": 140}, 350, 140),
        ("Recall", {"showMs": 520}, 600, 520),
    ],
)
def test_playback_has_even_onsets_and_a_dark_gap(name, options, step_ms, lit_ms):
    rules = begin(name, **options).rules
    rules.retry(3)
    for index, cell in enumerate(rules.sequence[: rules.length]):
        moments = [index * step_ms + offset for offset in (0, lit_ms - 1, lit_ms, step_ms - 1)]
        assert [rules.lit_cell(ms) for ms in moments] == [cell, cell, NO_CHOICE, NO_CHOICE]


def test_a_mismatch_shows_for_800_ms():
    session = begin("Pairs")
    skip_to(session, Phase.ANSWER)
    other = next(card for card, face in enumerate(session.rules.faces) if face != session.rules.faces[0])
    session.choose(0)
    session.choose(other)
    session.advance(0.79)
    assert session.rules.turned == [0, other]
    session.advance(0.02)
    assert session.rules.turned == []


def test_a_stage_may_have_its_own_seed():
    session = begin("Memory", stages=[{"seed": 5}, {"seed": 6}])
    while session.stage == 0 and skip_to(session, Phase.ANSWER):
        if session.stage == 0:
            answer_right(session)
    assert session.rules.hidden == begin("Memory", seed=6).rules.hidden
