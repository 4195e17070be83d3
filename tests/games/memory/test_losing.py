"""Mistakes, clocks and giving up lose exactly at their limits."""

import pytest

from games.memory.sessions import NAMES, begin

pytestmark = pytest.mark.both_runtimes

FRAME = 1 / 30
# Each game's clock set to 3 s, and whether running out is only a mistake.
CLOCKS = {
    "MemoryColors": ({"answerTime": 3000}, True),
    "VerbalMemory": ({"wordDuration": 3000}, True),
    "NumberedSequence": ({"guessTime": 3000}, False),
    "VarHack": ({"speed": 3}, False),
    "Pairs": ({"timeLimit": 3000}, False),
    "Recall": ({"timeLimit": 3000}, True),
    "Observe": ({"timeLimit": 3000}, True),
    "Tally": ({"timeLimit": 3000}, True),
    "ChromaLock": ({"timeLimit": 3000}, True),
    "PitchLock": ({"timeLimit": 3000}, True),
}


def surviving(name, mistakes):
    if name == "VerbalMemory":
        return {"maxStrikes": mistakes + 1}
    return {} if name == "Pairs" else {"mistakesAllowed": mistakes}


@pytest.mark.parametrize("name", [name for name in NAMES if name != "Pairs"])
async def test_two_mistakes_are_survived_and_the_third_loses(table, name):
    await table.open(name, preset="Kids", **surviving(name, 2))
    for made in (1, 2):
        await table.answer(right=False)
        assert table.says("Budget") == f"Fallos {made}/3"
    result = await table.win()
    assert (result["reason"], result["mistakes"]) == ("won", 2)

    await table.open(name, preset="Kids", **surviving(name, 2))
    for _ in range(3):
        await table.answer(right=False)
    assert not await table.until("answer")
    result = await table.result()
    assert (result["won"], result["reason"], result["rounds"], result["mistakes"]) == (
        False,
        "mistakes",
        0,
        3,
    )


@pytest.mark.parametrize("name", CLOCKS)
async def test_the_clock_runs_out_exactly_at_its_limit(table, name):
    clock, is_a_mistake = CLOCKS[name]
    await table.open(name, **clock, **surviving(name, 1))
    for _ in range(2 if is_a_mistake else 1):
        table.engine.set_frame_time(FRAME)
        assert await table.until("answer")
        assert table.find("Countdown").seconds_left == 3
        await table.engine.frames(89)
        assert (table.phase, table.find("Countdown").seconds_left) == ("answer", 1)
        await table.engine.frames(1)
        assert table.phase == "failure"
    assert not await table.until("answer")
    result = await table.result()
    assert (result["won"], result["reason"], result["mistakes"]) == (False, "timeout", 2 * is_a_mistake)


@pytest.mark.parametrize("name", ["SimonSays", "Memory", "Recall", "Observe", "Tally"])
async def test_with_no_clock_the_game_waits(table, name):
    await table.open(name)
    await table.until("answer")
    table.engine.set_frame_time(10.0)
    await table.engine.frames(70)
    assert (table.phase, table.find("Countdown").visible) == ("answer", False)


@pytest.mark.parametrize(("limit", "reason"), [(3, "won"), (2, "attempts")])
async def test_pairs_can_be_finished_on_the_last_attempt_and_not_after(table, limit, reason):
    faces = begin("Pairs", seed=1, gridSize=2).rules.faces
    a, twin_a, b, twin_b = sorted(range(4), key=faces.__getitem__)
    await table.open("Pairs", gridSize=2, maxAttempts=limit)
    await table.until("answer")
    cells = table.cells()
    for card in (a, b, a, twin_a, b, twin_b):
        await table.press(cells[card])
    assert (await table.result())["reason"] == reason


@pytest.mark.parametrize("name", NAMES)
async def test_giving_up_loses_at_once_and_needs_can_cancel(table, name):
    await table.open(name, autoStart=True)
    await table.until("answer")
    await table.press(table.find("Pause"))
    await table.press(table.find("GiveUp"))
    assert table.phase == "over"
    result = await table.result()
    assert (result["won"], result["reason"]) == (False, "cancelled")

    await table.open(name, autoStart=True, canCancel=False)
    await table.press(table.find("Pause"))
    await table.press(table.find("GiveUp"))
    assert (table.phase, table.find("GiveUp").visible) == ("paused", False)


async def test_ms_counts_play_but_not_the_gate_or_a_pause(table):
    await table.open("Pairs", autoStart=False, timeLimit=2000)
    await table.engine.seconds(3)
    await table.until("answer")
    await table.press(table.find("Pause"))
    await table.engine.seconds(3)
    await table.press(table.find("Go"))
    lead_in, clock, feedback = 1000, 2000, 1500
    assert (await table.result())["ms"] == lead_in + clock + feedback
