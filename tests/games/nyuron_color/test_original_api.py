"""The original's fields and methods mean here what they mean there."""

import pytest

from godot import GDScript, Node

pytestmark = pytest.mark.both_runtimes

FLAGS = ["game_started", "showing_sequence", "is_processing_input", "is_paused"]
CALLER = """
extends Node
var returns := []
func wait_for(main: Node, method: String) -> void:
	await main.call(method)
	returns.append([main.game_started, main.info_label.text, main.sequence.size()])
"""


def raised(main):
    return [flag for flag in FLAGS if main.get(flag) is True]


@pytest.fixture
def caller(engine):
    script = GDScript()
    script.source_code = CALLER
    script.reload()
    node = Node()
    node.set_script(script)
    return engine.add(node)


@pytest.mark.parametrize(
    ("phase", "flags"),
    [
        ("intro", ["showing_sequence"]),
        ("starting", ["showing_sequence"]),
        ("showing", ["showing_sequence"]),
        ("turn", ["game_started"]),
        ("solved", ["game_started", "is_processing_input"]),
        ("praise", ["showing_sequence"]),
    ],
)
async def test_flags_follow_the_phase_and_a_pause(player, tree, phase, flags):
    main = await player.reach(phase)
    assert raised(main) == flags
    main.pause_game()
    assert (main.game_started, main.showing_sequence, main.is_paused) == (False, True, True)
    main.resume_game()
    assert raised(main) == flags


async def test_a_tap_is_processed_for_a_tenth_and_a_loss_blocks_input(engine, player, tree):
    main = await player.start_turn(2)
    main._on_crab_pressed(main.sequence[0])
    assert raised(main) == ["game_started", "is_processing_input"]
    assert await player.frames_until(lambda: raised(main) == ["game_started"]) == pytest.approx(6, abs=1)
    await player.miss()
    assert raised(main) == ["showing_sequence"]


@pytest.mark.parametrize(
    ("method", "length", "seconds"),
    [("_play_sequence", 3, 1.8), ("_start_game", 1, 0.6), ("_next_round", 4, 3.4)],
)
async def test_awaiting_returns_when_the_turn_begins(player, tree, caller, method, length, seconds):
    main = await player.start_turn(3)
    caller.call("wait_for", main, method)
    assert player.says("Bien hecho!" if method == "_next_round" else "Observa...")
    assert main.score_label.text == f"Puntaje: {3 if method == '_next_round' else 0}"
    assert await player.frames_until(lambda: caller.returns) == pytest.approx(seconds * 60, abs=1)
    assert (caller.returns, player.flashes) == ([[True, "Tu turno", length]], main.sequence)


async def test_a_playback_asked_for_during_another_starts_over_and_outlasts_a_pause(engine, player, caller):
    main = await player.start(3)
    await engine.seconds(0.2)
    caller.call("wait_for", main, "_play_sequence")
    assert player.flashes == main.sequence[:1] * 2
    main.pause_game()
    await engine.seconds(2.5)
    assert caller.returns == []
    main.resume_game()
    await engine.until(lambda: caller.returns)
    assert player.flashes == main.sequence[:1] * 2 + main.sequence


async def test_a_game_started_during_praise_gets_no_colour_from_it(player, caller):
    main = await player.reach("praise")
    caller.call("wait_for", main, "_start_game")
    await player.hurry_to("Tu turno")
    await player.answer()
    await player.hurry_to("Observa...")
    assert (caller.returns, len(main.sequence)) == ([[True, "Tu turno", 1]], 2)
    await player.hurry_to("Tu turno")


async def test_a_game_started_after_a_loss_is_a_new_one(engine, player, tree, caller, score_spy):
    main = await player.start_turn(2)
    height = main.panel.size.y
    await player.miss()
    caller.call("wait_for", main, "_start_game")
    await player.hurry_to("Tu turno")
    assert (player.panel(), main.panel.size.y, main.last_coins_gained) == ([], height, 0)
    await player.miss()
    assert [call[1] for call in score_spy.calls if call[0] == "add_coins"] == [40, 20]


async def test_an_empty_sequence_is_played_at_once_and_takes_no_tap(player, caller):
    main = await player.enter()
    caller.call("wait_for", main, "_play_sequence")
    await player.tap("red")
    assert (caller.returns, main.player_input) == ([[True, "Tu turno", 0]], [])
