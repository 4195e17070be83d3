"""The autoload's promises to its callers."""

import pytest

import godot
from games.memory.sessions import NAMES, plan
from games.memory.table import gdscript
from godot import Node, PackedScene
from minigames.memory.frame.screen.look import Look

pytestmark = pytest.mark.both_runtimes

EAGER_SCENE = """
extends Node
func _ready():
	get_node("/root/Caller").play("SimonSays", {"autoStart": true, "rounds": 1})
"""
GDSCRIPT_FORMS = """
extends RefCounted
func used():
	var options := {words = "sol,mar".split(","), wordsToShow = 2.0, theme = &"dark"}
	return Minigames.options_for(&"VerbalMemory", options)
"""


def scene_with(script=None):
    root = Node()
    root.set_script(script)
    packed = PackedScene()
    packed.pack(root)
    root.free()
    return packed


async def enter(engine, packed):
    engine.tree.change_scene_to_packed(packed)
    await engine.tree.scene_changed


@pytest.mark.parametrize("name", NAMES)
async def test_a_shortcut_needs_no_options_and_is_false_unless_won(table, name):
    table.caller.shortcut(name)
    await table.join(name)
    assert (table.phase == "gate") == (not plan(name).summary["autoStart"])
    await table.engine.key(godot.KEY_ESCAPE)
    if table.phase == "paused":
        await table.press(table.find("GiveUp"))
    assert await table.result() is False


async def test_a_win_returns_true_once_pays_nothing_and_leaves_nothing(table):
    scores = table.engine.root.get_node("ScoreManager")
    before = (table.engine.tree.get_node_count(), scores.get_coins())
    table.caller.shortcut("Memory")
    await table.join("Memory")
    assert await table.win() is True
    await table.engine.seconds(3)
    assert table.caller.results == [True]
    assert (table.engine.tree.get_node_count(), scores.get_coins()) == before


async def test_python_can_await_a_game(table):
    async def call():
        options = {"words": ("sol",), "wordsToShow": 1}
        if table.engine.compiled:
            return await table.minigames.call_async("VerbalMemory", options)
        return await table.minigames.VerbalMemory(options)

    async def answer():
        await table.join("VerbalMemory")
        await table.answer()

    godot.spawn(answer())
    assert await call() is True


async def test_a_second_call_ends_at_once_as_busy(table):
    table.caller.play("Memory", {})
    table.caller.play("Tally", {})
    assert table.caller.results == [{"won": False, "reason": "busy", "rounds": 0, "mistakes": 0, "ms": 0}]
    await table.join("Memory")
    assert (await table.win())["won"]


@pytest.mark.parametrize(
    ("name", "options", "error"),
    [
        ("Tally", {"colours": 3}, 'unknown option "colours"; did you mean "colors"'),
        ("Tally", {"rounds": "3"}, "rounds must be a whole number"),
        ("Tally", {"rounds": True}, "rounds must be a whole number"),
        ("Tally", {"title": godot.Vector2(1, 2)}, "title must be text"),
        ("Tally", {"stages": [{"rounds": 1.5}]}, "rounds must be a whole number"),
        ("Tally", 5, "options must be a dictionary"),
        ("Taly", {}, 'unknown game "Taly"; did you mean "Tally"'),
    ],
)
async def test_bad_options_end_at_once_with_an_error(table, name, options, error):
    table.engine.expect_error(error)
    table.caller.play(name, options)
    assert [result["reason"] for result in table.caller.results] == ["bad_options"]
    assert table.minigames.options_for(name, options) == {}
    assert not table.minigames.is_playing()


SELF_CONTAINING = """extends Node
var reason := ""
func play(key: String) -> void:
	var options := {}
	options[key] = [options] if key == "stages" else options
	reason = (await get_node("/root/Minigames").play("Tally", options))["reason"]
	options.clear()
"""


@pytest.mark.parametrize("key", ["stages", "rounds", "more"])
async def test_options_that_contain_themselves_are_bad(table, key):
    script = godot.GDScript()
    script.source_code = SELF_CONTAINING
    script.reload()
    caller = table.engine.add(script.new())
    table.engine.expect_error(f"Minigames.Tally: .*{key}")
    caller.play(key)
    assert caller.reason == "bad_options"


@pytest.mark.parametrize("name", NAMES)
def test_options_for_is_what_cpython_resolves(table, name):
    options = {"preset": "kids", "stages": [{"title": "x"}], "seed": 4.0}
    assert repr(table.minigames.options_for(name, options)) == repr(plan(name, options).summary)


def test_gdscript_spellings_and_clamping(table):
    used = gdscript(GDSCRIPT_FORMS).call("new").used()
    assert (used["words"], repr(used["wordsToShow"]), used["theme"]) == (["SOL", "MAR"], "2", "dark")
    assert table.minigames.options_for("Tally", {"colors": 9})["colors"] == 5
    assert ["colors is 9" in str(warning) for warning in table.engine.warnings] == [True]


def test_the_config_file_is_read_and_a_bad_line_is_a_warning(table, tmp_path):
    path = tmp_path / "memory.cfg"
    path.write_bytes(
        "[Shared]\r\nTHEME=dark # night\r\n[tally]\r\ncolors=2\r\nrounds=x\r\n".encode("utf-8-sig")
    )
    shipped, table.minigames.config_path = table.minigames.config_path, str(path)
    used = table.minigames.options_for("Tally")
    table.minigames.config_path = shipped
    assert godot.FileAccess.file_exists(shipped)
    assert (used["theme"], used["colors"], used["rounds"]) == ("dark", 2, 5)
    assert ["line 5" in str(warning) for warning in table.engine.warnings] == [True]


@pytest.mark.parametrize("how", ["changed", "freed", "game freed"])
async def test_the_game_is_cancelled_when_its_scene_goes(table, how):
    await enter(table.engine, scene_with())
    await table.open("PitchLock", canCancel=False)
    await table.until("study")
    if how == "changed":
        table.engine.tree.change_scene_to_packed(scene_with())
    else:
        (table.engine.scene if how == "freed" else table.frame.get_parent()).queue_free()
    assert (await table.result())["reason"] == "cancelled"
    assert table.engine.root.find_children("*MemoryGame", "", False, False) == []
    assert table.engine.tree.quit_on_go_back
    await table.open("Memory")
    assert (await table.win())["won"]


async def test_a_scene_swapped_in_by_hand_keeps_the_game_that_its_ready_opens(table):
    table.caller.name = "Caller"
    await enter(table.engine, scene_with())
    table.engine.scene.queue_free()
    table.engine.tree.current_scene = table.engine.add(gdscript(EAGER_SCENE).call("new"))
    await table.join("SimonSays")
    assert (await table.win())["won"]


async def test_a_game_plays_while_the_tree_is_paused_and_leaves_it_so(table):
    table.engine.tree.paused = True
    await table.open("VarHack")
    assert (await table.win())["won"]
    assert table.engine.tree.paused


async def test_reloading_during_playback_opens_a_new_game_with_nothing_of_the_old(table):
    table.caller.name = "Caller"
    eager = scene_with(gdscript(EAGER_SCENE))
    await enter(table.engine, eager)
    await table.join("SimonSays")
    await table.until("study")
    await enter(table.engine, eager)
    await table.engine.frames(2)
    await table.join("SimonSays")
    assert [result["reason"] for result in table.caller.results] == ["cancelled"]
    assert (await table.win())["won"]


@pytest.mark.parametrize("name", ["SimonSays", "PitchLock"])
async def test_quitting_during_playback_leaves_no_flash_or_tone_in_the_next_game(table, name):
    def sounding():
        return [
            p for p in table.engine.root.find_children("*", "AudioStreamPlayer", True, False) if p.playing
        ]

    await table.open(name)
    await table.until("study")
    assert sounding() != []
    await table.press(table.find("Pause"))
    await table.press(table.find("GiveUp"))
    await table.result()
    await table.open(name, autoStart=True)
    while table.phase == "ready":
        assert (sounding(), [tile for tile in table.cells() if tile.look != Look.PLAIN]) == ([], [])
        await table.engine.frames()
    assert (table.phase, len(table.caller.results)) == ("study", 1)
