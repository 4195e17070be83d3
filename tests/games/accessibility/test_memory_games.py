"""The twelve games and the menu: Back, the demonstration, the gamepad, settings and history."""

import pytest

from games.memory.sessions import NAMES
from games.nyuron_color.player import MENU
from godot import (
    JOY_AXIS_LEFT_X,
    JOY_BUTTON_A,
    JOY_BUTTON_B,
    JOY_BUTTON_DPAD_DOWN,
    JOY_BUTTON_DPAD_LEFT,
    JOY_BUTTON_DPAD_RIGHT,
    JOY_BUTTON_DPAD_UP,
    InputEventJoypadMotion,
)

pytestmark = pytest.mark.both_runtimes


async def choose(table, device, game, preset):
    await table.engine.load_scene(MENU)
    await device.tap(game)
    await device.tap("ShowPresets")
    await table.engine.tap(device.find(preset))
    await table.join(game)


async def finish(table):
    while await table.until("answer"):
        await table.player.right()
    await table.engine.frames(3)


async def test_back_pauses_then_leaves_then_closes_the_page_and_only_then_may_quit(engine, table, device):
    await choose(table, device, "Pairs", "Kids")
    await table.until("answer")
    await device.back()
    assert table.phase == "paused"
    await device.back()
    assert (table.phase, device.find("PresetPage").visible) == ("over", True)
    await device.back()
    assert device.focus.name == "Play"
    await device.back()
    assert (device.focus.name, engine.tree.quit_on_go_back) == ("Pairs", True)
    assert not device.history.exists()


async def test_back_cannot_leave_a_game_that_may_not_be_given_up(table, device):
    await table.open("Pairs", canCancel=False)
    for _ in range(3):
        await device.back()
        assert table.phase == "paused"


async def test_a_change_of_scene_under_a_game_gives_back_its_key(engine, table, device):
    await engine.load_scene(MENU)
    await device.tap("Pairs")
    await table.open("Pairs")
    await engine.load_scene(MENU)
    assert (table.phase, engine.tree.quit_on_go_back) == ("over", True)


@pytest.mark.parametrize("name", NAMES)
async def test_the_gate_demonstrates_a_won_round_in_seconds_and_plays_nothing_real(engine, table, name):
    await table.open(name, autoStart=False)
    demonstration = table.find("Demonstration")
    await engine.until(lambda: demonstration.get_node("Praise").visible, seconds=9)
    assert demonstration.get_node("Hand").visible
    await engine.until(lambda: demonstration.plays == 2, seconds=9)
    assert table.phase == "gate"
    await table.press(table.find("GiveUp"))
    result = await table.result()
    assert (result["rounds"], result["ms"]) == (0, 0)


async def test_the_menu_demonstrates_a_game_until_it_has_been_played(table, device):
    for preset, phase in [("Hard", "gate"), ("Hard", "ready"), ("Kids", "gate")]:
        await choose(table, device, "Memory", preset)
        assert table.phase == phase
        await finish(table)


@pytest.mark.parametrize(
    ("name", "achieved", "has_guide"),
    [
        ("SimonSays", 3, True),
        ("Recall", 4, True),
        ("VarHack", 3, True),
        ("Pairs", 4, False),
        ("Tally", 3, False),
    ],
)
async def test_a_game_from_the_menu_is_charted(table, device, name, achieved, has_guide):
    await choose(table, device, name, "Kids")
    await finish(table)
    for button in ["Back", "Back", "Back", "ProgressButton"]:
        await device.tap(button)
    for _ in NAMES:
        await device.tap("Previous")
        if device.find("RelaxedChart").results:
            break
    assert device.shows("Game") == device.find(name).get_node("Name").text
    assert [list(device.find(chart).results) for chart in ("StandardChart", "RelaxedChart")] == [
        [],
        [achieved],
    ]
    assert device.find("Guide").visible == device.find("RelaxedChart").has_guide == has_guide


async def test_a_loss_is_charted_by_how_far_it_got(table, device):
    await choose(table, device, "Memory", "Hard")
    for right in (True, False):
        await table.answer(right)
    await finish(table)
    assert "[Memory]\n\nstandard=[1]" in device.history.read_text()


async def test_relaxed_mode_stops_the_clock_and_sets_no_record(engine, table, device):
    device.choose(relaxed=True)
    await choose(table, device, "NumberedSequence", "Tutorial")
    await table.until("answer")
    await engine.seconds(15)
    assert (table.phase, table.find("Countdown").visible, table.find("Turtle").visible) == (
        "answer",
        False,
        True,
    )
    await finish(table)
    assert (device.shows("News"), device.records.exists()) == ("¡Ganaste!", False)
    assert "[NumberedSequence]\n\nrelaxed=[4]" in device.history.read_text()
    assert table.minigames.options_for("Tally", {"relaxed": False})["relaxed"] is False


@pytest.mark.parametrize("is_on", [True, False])
async def test_sound_motion_and_vibration_follow_their_settings(engine, table, device, is_on):
    device.choose(sound=is_on, vibration=is_on, reduced_motion=not is_on)
    await table.open("Memory", patternSize=1, mistakesAllowed=1)
    buzzes = []
    table.find("Comfort").buzzed.connect(lambda: buzzes.append(True))
    table.find("Wrong").pitch_scale = 0.01  # Sound runs in real time, and must outlast slow frames.
    await table.answer(right=False)
    assert (table.find("Wrong").playing, len(buzzes)) == (is_on, is_on)
    await table.answer()
    await table.until("result")
    assert table.find("Confetti").emitting == (table.find("Beach").speed_scale > 0) == is_on


@pytest.mark.parametrize("is_on", [True, False])
async def test_the_game_of_notes_says_when_sound_is_off(engine, table, device, is_on):
    device.choose(sound=is_on)
    await table.open("PitchLock", autoStart=True)
    await engine.until(lambda: table.phase == "study")
    assert (table.find("Synth").playing, table.find("Warning").visible) == (is_on, not is_on)


@pytest.mark.parametrize(("language", "title", "word"), [("en", "Words", "DOG"), ("es", "Palabras", "PERRO")])
async def test_a_game_called_from_code_speaks_the_chosen_language(table, device, language, title, word):
    device.choose(language=language)
    assert word in table.minigames.options_for("VerbalMemory")["words"]
    await table.open("VerbalMemory")
    assert table.says("Title") == title


async def test_a_losing_slip_buzzes_once(table):
    await table.open("Memory")
    buzzes = []
    table.find("Comfort").buzzed.connect(lambda: buzzes.append(True))
    await table.answer(right=False)
    await table.result()
    assert len(buzzes) == 1


async def test_a_gamepad_gets_from_the_menu_into_a_game_and_back(engine, table, device):
    await engine.load_scene(MENU)
    await device.pad(JOY_BUTTON_DPAD_UP)
    assert device.focus.name in ("ProgressButton", "SettingsButton")
    await device.pad(JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_A)
    assert device.focus.name == "Play"
    await device.pad(JOY_BUTTON_A)
    await table.join("SimonSays")
    await device.pad(JOY_BUTTON_A)
    assert table.phase == "ready"
    await device.pad(JOY_BUTTON_B, JOY_BUTTON_DPAD_LEFT, JOY_BUTTON_A)
    await engine.frames(2)
    assert (table.phase, device.focus.name) == ("over", "Play")
    await device.pad(JOY_BUTTON_B)
    assert not device.find("GamePage").visible


async def test_a_stick_steps_once_a_push_and_a_held_d_pad_repeats(engine, table, device):
    await table.open("Pairs", gridSize=6)
    await table.until("answer")
    await device.pad(JOY_BUTTON_DPAD_RIGHT)
    for value in (0.2, 0.7, 0.55, 0.9, 0.1, 0.8, 0.0):
        event = InputEventJoypadMotion()
        event.axis, event.axis_value = JOY_AXIS_LEFT_X, value
        engine.send(event)
    await engine.seconds(1)
    assert device.focus.name == "Cell2"
    device.hold(JOY_BUTTON_DPAD_DOWN, True)
    await engine.seconds(1.5)
    assert device.focus.name == "Cell32"
