"""Rounds, their timing, and the end of a game."""

import itertools
import random

import pytest

from games.nyuron_color.player import COLORS, FRAME
from games.nyuron_color.seeds import DIFFERENT, colors_for
from godot import KEY_ESCAPE, Vector2

pytestmark = pytest.mark.both_runtimes


async def test_a_round_keeps_its_timings_and_texts(engine, player, tree):
    main = await player.enter()
    main.intro_button.pressed.emit()
    assert not main.intro_panel.visible
    assert await player.frames_until(lambda: player.says("Observa...")) == pytest.approx(18, abs=1)
    assert player.lit() == main.sequence
    assert await player.frames_until(lambda: player.says("Tu turno")) == 36
    engine.touch(player.crab(main.sequence[0]), True)
    await engine.until(lambda: main.player_input == main.sequence)
    assert main.score_label.text == "Puntaje: 0"
    assert await player.frames_until(lambda: player.says("Bien hecho!")) == pytest.approx(30, abs=1)
    assert main.score_label.text == "Puntaje: 1"
    assert await player.frames_until(lambda: player.says("Observa...")) == 60
    assert (len(main.sequence), main.player_input) == (2, [])


async def test_each_round_adds_one_seeded_colour_and_replays_them_all(player, tree):
    main = await player.start(seed=42)
    for length in range(1, 5):
        await player.hurry_to("Tu turno")
        assert main.sequence == player.flashes == colors_for(42, length)
        await player.answer()
        assert player.flashes == colors_for(42, length) * 2
        await player.hurry_to("Bien hecho!")
        assert main.score_label.text == f"Puntaje: {length}"
        player.flashes.clear()


async def test_a_flash_lights_sounds_and_swells_for_three_tenths(engine, player, tree):
    await player.start()
    color = player.main.sequence[0]
    assert player.sounding() == [color]
    sizes = []
    while player.lit() == [color]:
        sizes.append(player.sprite(color).scale.x)
        await engine.frames()
    assert len(sizes) == 18
    assert max(sizes) == pytest.approx(1.2, abs=0.005)
    assert player.sprite(color).scale == Vector2.ONE


def uneven():
    chance = random.Random(3)
    return (chance.choice([1 / 120, 1 / 60, 1 / 47, 1 / 24, 0.09]) for _ in itertools.count())


@pytest.mark.parametrize(
    "frame_times",
    [lambda: itertools.repeat(FRAME), lambda: itertools.repeat(1 / 30), uneven],
    ids=["60 fps", "30 fps", "uneven"],
)
async def test_twenty_flashes_each_start_within_a_frame_of_their_time(engine, player, tree, frame_times):
    main = await player.start(length=20)
    clock, onsets = 0.0, 1
    for frame_time in frame_times():
        engine.set_frame_time(frame_time)
        await engine.frames()
        delta = main.get_process_delta_time()
        clock += delta
        if len(player.flashes) > onsets or player.says("Tu turno"):
            assert -min(delta, 0.005) - 1e-4 < clock - 0.6 * onsets < delta + 1e-4, f"onset {onsets}"
            onsets += 1
        if not main.showing_sequence:
            break
    assert (onsets, player.flashes) == (21, main.sequence)


@pytest.mark.parametrize("phase", ["intro", "starting", "showing", "solved", "praise"])
async def test_taps_outside_the_turn_are_ignored(engine, player, tree, phase):
    main = await player.reach(phase)
    before = list(main.player_input), list(player.flashes)
    await player.quick_taps(COLORS, 1, fingers=[0] * 4)
    assert (main.player_input, player.flashes) == before
    assert player.panel() == []


@pytest.mark.parametrize("failed", [1, 3])
async def test_a_miss_scores_the_failed_length_and_pays_once(engine, player, tree, score_spy, failed):
    main = await player.start_turn()
    for _ in range(failed - 1):
        await player.answer()
        await player.hurry_to("Observa...")
        await player.hurry_to("Tu turno")
    await player.miss()
    assert player.lit() == main.player_input
    await player.tap("red")
    await engine.key(KEY_ESCAPE)
    main._game_over()
    await engine.seconds(0.5)
    assert player.panel() == ["Fallaste", f"Puntaje: {failed}", f"Monedas obtenidas: +{20 * failed}"]
    assert main.panel.modulate.a == 1
    assert main.last_coins_gained == 20 * failed
    assert score_spy.calls == [["save_high_score", "nyuron_color", failed], ["add_coins", 20 * failed]]


async def test_our_score_manager_keeps_the_record_and_coins(engine, player, tree):
    scores = engine.root.get_node("ScoreManager")
    length, coins = scores.get_high_score("nyuron_color") + 1, scores.get_coins()
    await player.start_turn(length)
    await player.miss()
    assert (scores.get_high_score("nyuron_color"), scores.get_coins()) == (length, coins + 20 * length)


async def test_the_game_plays_without_a_score_manager(player, tree, no_score_manager):
    await player.start_turn()
    await player.miss()
    assert player.panel() == ["Fallaste", "Puntaje: 1", "Monedas obtenidas: +20"]


async def test_the_answer_is_logged_only_after_the_game(engine, player, tree):
    main = await player.start_turn(2, DIFFERENT)
    first, second = main.sequence
    await player.tap(first)
    assert not any(color in line for line in engine.output for color in COLORS)
    await player.tap(first)
    assert f"Expected: {first}, {second} | Entered: {first}, {first}" in "".join(engine.output)
