"""The inspector and the Signals dock, as scripts are saved, broken and mended."""

from editor.inside import bench
from godot import Color, EditorInterface, ResourceLoader, load
from pythonscript.testing import log

HERO = bench.sample("hero.py")
VALUES = ["speed = 4.5", 'target = NodePath("../Ring")', "steps = [1, 2]", 'friends = [NodePath("../Ring")]']


def with_members(lines):
    return HERO.replace("    lives =", f"{lines}\n    lives =").replace(
        "    Node2D,", "    Node2D,\n    NodePath,"
    )


async def check_exports_have_the_editors_of_their_hints():
    await bench.select(bench.node("Hero"))
    rows = bench.inspector()
    expected = {
        "speed": "Float",
        "lives": "Integer",
        "mood": "Enum",
        "hat": "TextEnum",
        "notes": "Path",
        "tint": "Color",
        "target": "NodePath",
        "glow": "Resource",
        "steps": "Array",
        "friends": "Array",
    }
    shown = {name: row.get_class().removeprefix("EditorProperty") for name, row in rows.items()}
    assert list(shown.items())[: len(expected)] == list(expected.items())
    slider = bench.find("EditorSpinSlider", rows["speed"])[0]
    assert (slider.min_value, slider.max_value, slider.step, slider.value) == (0, 10, 0.5, 4.5)
    assert bench.find("OptionButton", rows["mood"])[0].get_item_text(1) == "Very Cross"
    assert bench.find("EditorResourcePicker", rows["glow"])[0].base_type == "Gradient"


async def check_a_value_is_saved_only_while_it_differs_from_its_default():
    await bench.select(bench.node("Hero"))
    bench.inspector()["tint"].emit_changed("tint", Color(0, 0, 1))
    assert "tint = Color(0, 0, 1, 1)" in bench.saved_node("Hero")
    default = load("res://hero.py").get_property_default_value("tint")
    assert default == Color(1, 0.5, 0)
    bench.inspector()["tint"].emit_changed("tint", default)
    assert bench.saved_node("Hero")[1:] == VALUES


async def check_an_added_element_has_its_lists_type():
    await bench.select(bench.node("Hero"))
    for name, before, after in [("steps", [1, 2], [1, 2, 0]), ("friends", [], [None])]:
        kept = bench.node("Hero").get(name)
        bench.inspector()[name].emit_changed(name, [*before, None])
        assert bench.node("Hero").get(name) == after
        bench.node("Hero").set(name, kept)


async def check_only_tool_scripts_run():
    assert bench.node("Ring").ran_in_editor
    assert bench.node("Ring").radius == 60
    assert bench.node("Hero").get("said") is None


async def check_a_tool_script_imports_numpy_and_shows_a_new_export():
    await bench.select(bench.node("Ring"))
    ring = bench.read("ring.py")
    new = "    sides = export(int, default=int(numpy.arange(4).sum()))\n    radius ="
    bench.save_outside("ring.py", "import numpy\n" + ring.replace("    radius =", new))
    await bench.until(lambda: "sides" in bench.inspector())
    assert (bench.node("Ring").sides, bench.node("Ring").radius) == (6, 60)
    bench.save_outside("ring.py", ring)
    await bench.until(lambda: "sides" not in bench.inspector())


async def check_a_save_in_an_outside_editor_shows_new_members():
    await bench.select(bench.node("Hero"))
    members = "    home = export(NodePath)\n    foe = export(Node2D)\n    met = signal(who=str, times=int)"
    bench.save_outside("hero.py", with_members(members))
    await bench.until(lambda: {"home", "foe"} <= bench.inspector().keys())
    await bench.until(lambda: "met(who: String, times: int)" in bench.signal_rows())
    assert bench.saved_node("Hero")[1:] == VALUES


async def check_a_save_in_the_script_editor_shows_new_members():
    await bench.save_inside(
        "hero.py", with_members("    den = export(NodePath)\n    won = signal(a=int, b=str)")
    )
    await bench.select(bench.node("Hero"))
    await bench.until(lambda: "den" in bench.inspector() and "home" not in bench.inspector())
    assert "won(a: int, b: String)" in bench.signal_rows()


async def check_a_changed_helper_changes_defaults_and_choices():
    hero = bench.node("Hero")
    rules = bench.read("rules.py").replace("LIVES = 3", "LIVES = 9")
    bench.save_outside("rules.py", rules.replace("    CALM = 0", "    CALM = 0\n    GLAD = 2"))
    await bench.until(lambda: hero.get("lives") == 9)
    assert (
        "Glad:2"
        in next(entry for entry in hero.get_property_list() if entry["name"] == "mood")["hint_string"]
    )


async def check_a_value_survives_its_export_becoming_a_float():
    hero = bench.node("Hero")
    hero.set("lives", 5)
    await bench.save_inside("hero.py", HERO.replace("lives = export(int", "lives = export(float"))
    assert "lives = 5.0" in bench.saved_node("Hero")
    await bench.save_inside("hero.py", HERO)


async def check_a_broken_save_loses_nothing():
    log.expected.extend(["SyntaxError", "NameError", "SystemExit"])
    hero = bench.node("Hero")
    for broken in (HERO + "def (:\n", HERO + "no_such_name\n", HERO + "raise SystemExit\n", "LEFT = 1\n"):
        await bench.save_inside("hero.py", broken)
        assert bench.read("hero.py") == broken
        assert bench.saved_node("Hero")[1:] == VALUES, broken
        assert hero.get("tint") == Color(1, 0.5, 0)
    hero.set("hat", "crown")
    await bench.save_inside("hero.py", HERO)
    assert bench.saved_node("Hero")[1:] == [VALUES[0], 'hat = "crown"', *VALUES[1:]]


async def check_a_scene_opened_while_its_script_cannot_run_loses_nothing():
    log.expected.append("No module named 'not_installed'")
    bench.save_outside("twin.py", "import not_installed\n" + HERO)
    before = bench.saved_node("Hero")[1:]
    heading, _, nodes = bench.read("main.tscn").partition("[node")
    scripts = '[ext_resource type="Script" path="res://twin.py" id="1"]\n'
    scripts += next(line for line in heading.split("\n") if "ring.py" in line)
    bench.save_outside("twin.tscn", f"[gd_scene format=3]\n{scripts}\n[node{nodes}")
    EditorInterface.open_scene_from_path("res://twin.tscn")
    await bench.frames()
    assert sorted(bench.saved_node("Hero", "twin.tscn")[1:]) == sorted(before)
    bench.save_outside("twin.py", HERO)
    await bench.until(lambda: bench.node("Hero").get("lives") == 9)
    assert bench.saved_node("Hero", "twin.tscn")[1:] == before
    EditorInterface.open_scene_from_path("res://main.tscn")
    await bench.frames()


async def check_a_moved_script_is_still_watched():
    script = load("res://twin.py")
    files = EditorInterface.get_resource_filesystem()
    (bench.PROJECT / "twin.py").rename(bench.PROJECT / "double.py")
    script.take_over_path("res://double.py")
    files.filesystem_changed.emit()
    bench.save_outside("double.py", HERO.replace("default=2.0", "default=7.0"))
    await bench.until(lambda: script.get_property_default_value("speed") == 7)
    (bench.PROJECT / "twin.tscn").unlink()


async def check_imports_and_loaded_files_are_dependencies():
    bench.save_outside("parts/__init__.py", "")
    bench.save_outside("parts/arm.py", "")
    source = "import math, rules\nfrom . import arm\nfrom godot import load\n\n\ndef f() -> None:\n"
    bench.save_outside("parts/leg.py", source + '    load("res://main.tscn")\n')
    found = [each.split("::")[0] for each in ResourceLoader.get_dependencies("res://parts/leg.py")]
    assert found == ["res://main.tscn", "res://parts/__init__.py", "res://parts/arm.py", "res://rules.py"]


async def check_loading_a_file_that_is_no_script_does_not_run_it():
    bench.save_outside("chore.py", 'print("the chore ran")\n')
    assert "the chore ran" in load("res://chore.py").source_code
    assert "the chore ran" not in log.record.output
    (bench.PROJECT / "chore.py").unlink()


async def check_a_scene_keeps_its_own_icon_and_a_script_has_pythons():
    tree = bench.find("Tree", EditorInterface.get_file_system_dock())[0]
    icons = {row.get_text(0): row.get_icon(0) for row in bench.rows(tree.get_root())}
    theme = EditorInterface.get_editor_theme()
    assert icons["walk.tscn"] == theme.get_icon("PackedScene", "EditorIcons")
    assert (
        icons["walker.py"]
        == icons["sword.py"]
        == theme.get_icon("PythonScript", "EditorIcons")
        != icons["helper.gd"]
    )
