import pytest

from games.memory.sessions import NAMES
from godot import OS, ProjectSettings, load
from support.processes import run

pytestmark = pytest.mark.both_runtimes


FREED_CALLER = """
extends SceneTree
class Caller extends Node:
	func _ready():
		await get_node("/root/Minigames").Pairs({"gridSize": 2})
		print("resumed")
func _initialize():
	await process_frame
	var minigames = root.get_node("Minigames")
	var nodes := get_node_count()
	var caller := Caller.new()
	root.add_child(caller)
	current_scene = caller
	await create_timer(2).timeout
	print("playing: ", minigames.is_playing())
	unload_current_scene()
	await create_timer(1).timeout
	print("playing: ", minigames.is_playing(), ", nodes left: ", get_node_count() - nodes)
	root.add_child(Caller.new())
	await create_timer(2).timeout
	print("quitting while playing: ", minigames.is_playing())
	quit()
"""


def launch(*arguments, start=("res://minigames/memory/launcher.tscn",)):
    project = ProjectSettings.globalize_path("res://")
    engine = [OS.get_executable_path(), "--headless", "--fixed-fps", "20", "--path", project]
    command = [*engine, *start, "--", *arguments]
    return run(command, timeout=120)


def test_autoplay_wins_with_a_preset_and_a_setting():
    ran = launch("--game=Tally", "--preset=Overload", "--set=rounds=3", "--seed=1", "--autoplay")
    assert (ran.returncode, ran.stderr) == (0, "")
    assert "Tally: won, rounds 3, mistakes 0" in ran.stdout


def test_a_bad_option_exits_with_its_name():
    ran = launch("--game=Tally", "--set=round=3")
    assert (ran.returncode, ran.stderr) == (
        2,
        'Error: Tally: unknown option "round"; did you mean "rounds"?\n',
    )


def test_a_waiting_caller_is_dropped_quietly_when_its_scene_is_freed_or_the_app_quits(tmp_path):
    (tmp_path / "caller.gd").write_text(FREED_CALLER)
    ran = launch(start=("--no-header", "--script", str(tmp_path / "caller.gd")))
    assert ran.stdout.splitlines() == [
        "playing: true",
        "playing: false, nodes left: 0",
        "quitting while playing: true",
    ]
    assert "ERROR" not in ran.stderr


@pytest.mark.parametrize("name", NAMES)
async def test_the_autoplayer_wins_every_game(table, name):
    script = f"res://minigames/memory/autoplayer.{'gd' if table.engine.compiled else 'py'}"
    table.engine.add(load(script).call("new"))
    await table.open(name, preset="Kids", relaxed=False)
    await table.engine.until(lambda: table.caller.results, seconds=120)
    assert (table.caller.results[0]["won"], table.caller.results[0]["mistakes"]) == (True, 0)
