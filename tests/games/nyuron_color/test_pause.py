"""Pausing by button, key, Android's Back and loss of focus; retrying and leaving."""

import pytest

from games.nyuron_color.player import COLORS, FRAME, HURRY, MENU
from godot import KEY_ESCAPE, Node

pytestmark = pytest.mark.both_runtimes


async def wait(engine, seconds):
    engine.set_frame_time(HURRY)
    await engine.seconds(seconds)
    engine.set_frame_time(FRAME)
    await engine.frames(2)


@pytest.mark.parametrize("phase", ["intro", "starting", "showing", "turn", "solved", "praise"])
async def test_pause_stops_every_phase_and_the_game_goes_on_after_it(engine, player, tree, phase):
    main = await player.reach(phase)
    await engine.key(KEY_ESCAPE)
    before = list(main.sequence), list(player.flashes), main.info_label.text
    await wait(engine, 3)
    assert main.is_paused
    assert player.panel() == ["Pausa", f"Puntaje: {int(phase == 'praise')}"]
    assert (main.sequence, player.flashes, main.info_label.text) == before

    await engine.tap(player.resume_button)
    assert player.panel() == []
    if phase == "intro":
        await engine.tap(main.intro_button)
    if phase == "solved":
        await player.hurry_to("Observa...")
    await player.hurry_to("Tu turno")
    await player.answer()
    await player.hurry_to("Bien hecho!")
    assert main.score_label.text == f"Puntaje: {2 if phase in ('solved', 'praise') else 1}"


async def test_pause_stops_each_crab_and_resume_wakes_it(engine, player, tree):
    main = await player.start()

    def running():
        return {
            (player.crab(c).input_pickable, player.crab(c).is_processing(), player.sprite(c).is_playing())
            for c in COLORS
        }

    await engine.tap(main.backButton)
    assert running() == {(False, False, False)}
    assert (player.lit(), player.sounding()) == ([], [])
    await engine.tap(main.backButton)
    assert running() == {(True, True, True)}


async def test_the_turn_goes_on_where_it_was(engine, player, tree):
    main = await player.start_turn(3)
    await player.tap(main.sequence[0])
    await engine.tap(main.backButton)
    await player.tap(main.sequence[1])
    await engine.tap(main.backButton)
    assert main.player_input == main.sequence[:1]
    await player.answer()
    assert main.player_input == player.flashes == main.sequence


async def test_resuming_shows_the_sequence_again_from_its_start(engine, player, tree):
    main = await player.start(4)
    await engine.until(lambda: len(player.flashes) == 2)
    await engine.tap(main.backButton)
    await engine.tap(player.resume_button)
    await player.hurry_to("Tu turno")
    assert player.flashes == main.sequence[:2] + main.sequence


async def test_escape_never_hides_the_game_over_panel(engine, player, tree):
    main = await player.start_turn()
    await player.miss()
    for _ in range(2):
        await engine.key(KEY_ESCAPE)
        assert player.panel()[0] == "Fallaste"
        assert not main.is_paused


@pytest.mark.parametrize(
    "notification",
    ["WM_WINDOW_FOCUS_OUT", "APPLICATION_FOCUS_OUT", "APPLICATION_PAUSED"],
)
@pytest.mark.parametrize("phase", ["showing", "turn"])
async def test_thirty_seconds_away_pauses_hides_the_board_and_loses_nothing(
    engine, player, tree, phase, notification
):
    main = await player.reach(phase)
    engine.root.propagate_notification(getattr(Node, f"NOTIFICATION_{notification}"))
    await wait(engine, 30)
    engine.root.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_IN)
    assert player.panel()[0] == "Pausa"
    for color in COLORS:
        middle = player.crab(color).get_global_transform_with_canvas().origin
        assert main.panel.get_global_rect().grow(-30).has_point(middle)
    await engine.tap(player.resume_button)
    assert player.says("Observa..." if phase == "showing" else "Tu turno")
    await player.hurry_to("Tu turno")
    await player.answer()
    assert main.player_input == main.sequence


async def test_androids_back_twice_pauses_once_and_later_leaves(engine, player, score_spy):
    main = await player.start_turn()
    player.android_back()
    await engine.frames()
    player.android_back()
    await engine.seconds(1)
    assert main.is_paused
    assert engine.scene == main

    player.android_back()
    await engine.frames()
    assert not engine.tree.quit_on_go_back, "the echo would quit the app"
    player.android_back()
    await engine.seconds(0.5)
    assert (engine.scene.scene_file_path, score_spy.calls) == (MENU, [])


@pytest.mark.parametrize("button", ["retry_btn", "back_btn"])
async def test_nothing_of_a_game_left_during_playback_survives(engine, player, tree, score_spy, button):
    old = await player.start(4)
    old_id, old_flashes = old.get_instance_id(), player.flashes
    await engine.tap(old.backButton)
    await engine.tap(old.get(button))
    await wait(engine, 4)
    assert engine.scene.get_instance_id() != old_id
    assert (len(old_flashes), score_spy.calls) == (1, [])
    assert not any(
        voice.playing for voice in engine.root.find_children("*", "AudioStreamPlayer", True, False)
    )
    if button == "retry_btn":
        assert player.main.intro_panel.visible
        assert (player.main.sequence, player.lit(), player.panel()) == ([], [], [])
    else:
        assert engine.scene.scene_file_path == MENU
