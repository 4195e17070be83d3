"""What counts as a tap."""

import pytest

import godot
from games.nyuron_color.player import MENU, other_than
from games.nyuron_color.seeds import DIFFERENT, REPEATED
from godot import KEY_ENTER, KEY_ESCAPE, KEY_RIGHT, Input, InputEventKey, Vector2

pytestmark = pytest.mark.both_runtimes

THUMB = Vector2(20, 460)
KEYS = {"blue": "1 KP_1 Q", "green": "2 KP_2 W", "yellow": "3 KP_3 A", "red": "4 KP_4 S"}


def key_for(color, choice=0):
    return getattr(godot, "KEY_" + KEYS[color].split()[choice])


async def test_a_fast_right_tap_on_another_crab_counts(player, tree):
    main = await player.start_turn(2, DIFFERENT)
    await player.quick_taps(main.sequence, gap=3)
    assert main.player_input == player.flashes == main.sequence


async def test_the_same_crab_within_a_tenth_is_a_bounce(player, tree):
    main = await player.start_turn(2, DIFFERENT)
    await player.quick_taps(main.sequence[:1] * 2, gap=5)
    assert main.player_input == player.flashes == main.sequence[:1]
    assert player.panel() == []


@pytest.mark.parametrize("gap", [0, 2])
async def test_two_fingers_landing_together_count_once(player, tree, gap):
    main = await player.start_turn(2)
    await player.quick_taps([main.sequence[0], other_than(*main.sequence)], gap, fingers=(0, 1))
    assert main.player_input == main.sequence[:1]


@pytest.mark.parametrize("frame_time", [1 / 60, 1 / 30, 1 / 15])
async def test_the_same_crab_twice_quickly_is_seen_and_heard_twice(engine, player, tree, frame_time):
    main = await player.start_turn(2, REPEATED)
    engine.set_frame_time(frame_time)
    await engine.frames(2)
    crab, looks = player.crab(main.sequence[0]), [False]
    for frame in range(round(0.8 / frame_time)):
        if frame in (0, round(0.135 / frame_time)):
            engine.touch(crab, True)
            engine.touch(crab, False)
        await engine.frames()
        if bool(player.lit()) != looks[-1]:
            looks.append(not looks[-1])
    assert looks == [False, True, False, True, False]
    assert player.flashes == main.player_input == main.sequence


async def test_only_the_left_button_taps(engine, player, tree):
    main = await player.start_turn()
    crab = player.crab(main.sequence[0])
    for button in range(2, 10):
        await engine.click(crab, button)
    assert (main.player_input, player.flashes) == ([], [])
    await engine.click(crab)
    assert main.player_input == main.sequence


async def test_a_touch_or_click_and_its_emulated_twin_are_one_press(engine, player, tree):
    main = await player.start_turn(3)
    presses = []
    crab = player.crab(main.sequence[0])
    crab.crab_pressed.connect(presses.append)
    await engine.tap(main.backButton)
    assert main.is_paused
    await engine.tap(main.backButton)
    await engine.tap(crab)
    Input.emulate_touch_from_mouse = True
    try:
        await engine.click(crab)
        await engine.click(main.backButton)
    finally:
        Input.emulate_touch_from_mouse = False
    assert presses == main.sequence[:1] * 2
    assert main.is_paused


async def test_a_second_finger_works_while_a_thumb_rests_on_the_screen(engine, player):
    main = await player.enter()
    engine.touch(THUMB, True)
    await engine.tap(main.intro_button, finger=1)
    await player.hurry_to("Tu turno")
    await engine.tap(main.backButton, finger=1)
    assert main.is_paused
    await engine.tap(player.resume_button, finger=1)
    await player.tap(main.sequence[0], finger=1)
    assert main.player_input == main.sequence


async def test_a_finger_that_slides_off_a_button_does_not_press_it(engine, player):
    main = await player.start_turn()
    engine.touch(THUMB, True)
    engine.touch(main.backButton, True, finger=1)
    engine.drag(Vector2(135, 420), finger=1)
    engine.touch(Vector2(135, 420), False, finger=1)
    await engine.frames(2)
    assert not main.is_paused


async def test_every_crab_key(engine, player):
    for choice in range(3):
        main = await player.start_turn(12)
        assert set(main.sequence) == set(KEYS)
        for color in list(main.sequence):
            await engine.key(key_for(color, choice))
            await engine.seconds(0.1)
        assert main.player_input == main.sequence
    assert main.get_node("KeyHints").visible


@pytest.mark.parametrize("flag", ["echo", "ctrl_pressed"])
async def test_key_repeat_and_shortcuts_are_not_taps(engine, player, flag):
    main = await player.start_turn()
    event = InputEventKey()
    event.keycode, event.pressed = key_for(main.sequence[0]), True
    event.set(flag, True)
    engine.send(event)
    await engine.frames(2)
    assert main.player_input == []


async def test_the_keyboard_alone_starts_pauses_resumes_and_leaves(engine, player):
    main = await player.enter()
    await engine.key(KEY_ENTER)
    await player.hurry_to("Tu turno")
    await engine.key(KEY_ESCAPE)
    assert main.is_paused
    await engine.key(KEY_ENTER)
    await engine.key(key_for(other_than(*main.sequence)))
    assert player.panel()[0] == "Fallaste"
    await engine.until(main.retry_btn.has_focus)
    await engine.key(KEY_RIGHT)
    await engine.key(KEY_ENTER)
    await engine.frames(2)
    assert engine.scene.scene_file_path == MENU
