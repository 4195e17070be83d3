"""The crab game's end panel, its settings, its demonstration, and playing it with a gamepad."""

import itertools

import pytest

from games.accessibility import layout
from games.nyuron_color.player import MENU, Player, other_than
from games.nyuron_color.trees import original_scene
from godot import (
    JOY_BUTTON_A,
    JOY_BUTTON_DPAD_DOWN,
    JOY_BUTTON_DPAD_LEFT,
    JOY_BUTTON_DPAD_RIGHT,
    JOY_BUTTON_DPAD_UP,
    JOY_BUTTON_START,
    Input,
    Vector2,
)
from minigames.nyuron_color.scripts.feedback import TIPS, tip_for

pytestmark = pytest.mark.both_runtimes

TROPHIES = ["Bronze", "Silver", "Gold", "Diamond"]
WAY_TO = {
    "blue": [JOY_BUTTON_DPAD_UP, JOY_BUTTON_DPAD_LEFT],
    "green": [JOY_BUTTON_DPAD_UP, JOY_BUTTON_DPAD_RIGHT],
    "yellow": [JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_DPAD_LEFT],
    "red": [JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_DPAD_RIGHT],
}


def earned(player, name):
    return player.main.panel.get_node("Earned/" + name)


@pytest.mark.parametrize(
    ("before", "length", "record", "won", "trophy", "tip"),
    [
        (0, 7, "¡Nuevo récord!", 0, "Siguiente: bronce, con 8", "grupos de dos o tres"),
        (7, 8, "¡Nuevo récord!", 1, "Trofeo de bronce\nSiguiente: plata, con 12", "grupos de dos o tres"),
        (12, 12, "Récord: 12", 2, "Trofeo de plata\nSiguiente: oro, con 16", "canción"),
        (19, 2, "Récord: 19", 3, "Trofeo de oro\nSiguiente: diamante, con 20", "Buen comienzo"),
        (19, 20, "¡Nuevo récord!", 4, "Trofeo de diamante\n¡Los tienes todos!", "Extraordinario"),
    ],
)
async def test_the_end_panel_shows_record_trophies_and_tip(
    player, scores, before, length, record, won, trophy, tip
):
    scores.save_high_score("nyuron_color", before)
    await player.start_turn(length)
    await player.miss()
    assert (earned(player, "Record").text, earned(player, "Trophy").text) == (record, trophy)
    assert earned(player, "Stars").visible == (length > before)
    assert [name for name in TROPHIES if earned(player, name + "/Won").is_visible_in_tree()] == TROPHIES[:won]
    assert tip in earned(player, "Tip").text


def test_each_length_band_has_its_own_tip():
    bands = [TIPS.index(tip_for(length)) for length in range(1, 31)]
    assert bands == [0] * 3 + [1] * 3 + [2] * 3 + [3] * 3 + [4] * 3 + [5] * 15


async def test_relaxed_mode_is_slower_and_pays_but_sets_no_record(engine, player, device, scores):
    device.choose(relaxed=True)
    await player.start(9)
    assert await player.frames_until(lambda: len(player.flashes) == 3) == pytest.approx(2 * 54, abs=1)
    await player.hurry_to("Tu turno")
    await player.miss()
    assert (scores.get_high_score("nyuron_color"), scores.get_coins()) == (0, 180)
    assert earned(player, "Record").text == "Modo tranquilo: sin récord"
    assert not earned(player, "Bronze/Won").visible


async def test_a_game_begun_relaxed_stays_so(engine, player, device, scores):
    device.choose(relaxed=True)
    main = await player.start_turn(3)
    main.pause_game()
    await engine.frames(2)
    for name in ("SettingsButton", "Relaxed", "Back", "ResumeButton"):
        await device.tap(name)
    await player.miss()
    assert "relaxed=false" in device.settings.read_text()
    assert (scores.get_high_score("nyuron_color"), scores.get_coins()) == (0, 60)


@pytest.mark.parametrize("is_on", [True, False])
async def test_sound_motion_and_vibration_follow_their_settings(engine, player, device, is_on):
    device.choose(sound=is_on, vibration=is_on, reduced_motion=not is_on)
    main = await player.start_turn(2)
    buzzes = []
    device.find("Comfort").buzzed.connect(lambda: buzzes.append(True))
    voice = player.crab(main.sequence[0]).get_node("AudioStreamPlayer")
    voice.pitch_scale = 0.01  # Sound runs in real time, and must outlast a slow machine's frames.
    await player.tap(main.sequence[0])
    assert (player.lit(), voice.playing, buzzes) == ([main.sequence[0]], is_on, [])
    assert (player.sprite(main.sequence[0]).scale != Vector2.ONE) == is_on
    clouds = device.find("Clouds").position
    await player.miss()
    assert (device.find("Clouds").position != clouds, len(buzzes)) == (is_on, is_on)


async def test_the_demonstration_shows_two_crabs_then_taps_them_in_order(engine, player, device):
    await player.enter()
    engine.set_frame_time(0.1)
    crabs = [device.find("Demonstration").get_node(name) for name in ("Blue", "Red")]
    hand, seen = device.find("Hand"), []
    for _ in range(53):
        await engine.frames()
        lit = [crab for crab in crabs if crab.animation == "talk"]
        seen.append(
            [(crab.name, hand.visible and hand.position.distance_to(crab.position) < 30) for crab in lit]
        )
    moments = [moment[0] for moment, _ in itertools.groupby(seen) if moment]
    assert moments == [("Red", False), ("Blue", False), ("Red", True), ("Blue", True)]
    assert player.flashes == []


async def test_a_whole_game_by_gamepad(engine, player, device):
    main = await player.enter()
    await device.pad(JOY_BUTTON_A)
    for _ in range(3):
        await player.hurry_to("Tu turno")
        await device.pad(JOY_BUTTON_START)
        assert device.focus.name == "ResumeButton"
        await device.pad(JOY_BUTTON_A, JOY_BUTTON_DPAD_UP)
        for color in main.sequence:
            await device.pad(*WAY_TO[color], JOY_BUTTON_A)
            assert device.focus.name == color.capitalize()
            await engine.seconds(0.1)
        await player.hurry_to("Bien hecho!")
    await player.hurry_to("Tu turno")
    await device.pad(*WAY_TO[other_than(main.sequence[0])], JOY_BUTTON_A, JOY_BUTTON_A)
    assert player.panel()[:2] == ["Fallaste", "Puntaje: 4"]
    assert Input.get_joy_vibration_duration(0) == pytest.approx(0.08)
    await engine.seconds(0.5)
    await device.pad(JOY_BUTTON_A)
    await engine.frames(2)
    assert player.main.intro_panel.visible


async def test_the_hubs_own_scene_follows_no_setting_that_it_could_not_undo(engine, device, scores, tmp_path):
    device.choose(relaxed=True, sound=False, language="en")
    await engine.load_scene(MENU)
    player = Player(engine, original_scene(engine, tmp_path))
    main = await player.start(2)
    assert player.sounding() == main.sequence[:1]
    await player.hurry_to("Tu turno")
    await player.miss()
    assert (player.panel()[0], scores.get_high_score("nyuron_color")) == ("Fallaste", 2)


async def test_progress_shows_a_record_from_before_there_was_a_history(player, device, scores):
    for record, words in ((0, "Aún no hay partidas"), (13, "Aquí saldrán tus partidas")):
        scores.save_high_score("nyuron_color", record)
        await player.enter()
        await device.tap("ProgressButton")
        page = device.find("ProgressPage")
        assert page.get_node("Results/StandardChart/Empty").text == words
        assert page.get_node("Results/Record").visible == (record > 0)
    assert page.get_node("Results/Record").text == "Récord: 13"
    assert layout.overflowing(page) == []
