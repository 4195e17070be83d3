"""A build for one Godot, opened in another. Only one is to be had, so the build gets an altered API dump."""

import json
import marshal
import runpy
import shutil

import pytest

from godot import ClassDB
from pythonscript.runtime import api
from pythonscript.runtime.other_engine import engine_hash
from pythonscript.toolchain import api_dir
from support.files import ROOT
from support.projects import ADDON, make_project, run

MAIN = """
    from godot import Button, Control, FileAccess, Vector2, exposed

    @exposed
    class Main(Control):
        def _ready(self) -> None:
            self.focus_mode = Control.FOCUS_ALL
            self.grab_focus()
            self.set_rotation(2.0)
            print(self.has_focus(), self.rotation, FileAccess.file_exists("res://main.py"))
            self.get_tree().quit()
            {last}

        def grab_focus(self, hide_focus: bool = False) -> None:
            print("override")
            super().grab_focus()
"""
SCENE = """[gd_scene format=3]
[ext_resource type="Script" path="res://main.py" id="1"]
[node name="Main" type="Control"]
script = ExtResource("1")
"""


def build_for_other_version(project, minor_step):
    """A later version has other hashes throughout, an earlier one for `grab_focus`. Both have `sparkle`."""
    dump = json.loads((api_dir() / "extension_api.json").read_bytes())
    dump["header"]["version_minor"] += minor_step
    classes = {entry["name"]: entry for entry in dump["classes"]}
    for name, entry in classes.items():
        for method in entry.get("methods", []):
            if (minor_step > 0 and name != "ClassDB") or method["name"] == "grab_focus":
                method["hash"] ^= 1
            if method["name"] == "set_rotation" and name == "Control" and minor_step > 0:
                method["arguments"][0]["type"] = "Variant"
    classes["Control"]["methods"].append({"name": "sparkle", "hash": 1})
    tables = runpy.run_path(str(ADDON / "native/api_tables.py"))["tables"](dump)
    (project / "addons/pythonscript/bin/api.tables").write_bytes(marshal.dumps(tables))
    return project


def play(folder, minor_step, last="pass"):
    project = make_project(folder, {"main.py": MAIN.format(last=last), "main.tscn": SCENE})
    return run(build_for_other_version(project, minor_step), "--quit-after", "9").stdout


def test_every_methods_hash_follows_from_its_signature():
    wrong = [
        f"{owner}.{name}"
        for owner, entry in api.CLASSES.items()
        if ClassDB.class_exists(owner)  # The editor's own classes are absent from a game.
        for name, expected, _, _, flags in api.unpack(entry)["methods"]
        if "virtual" not in flags and engine_hash(owner, name) != expected
    ]
    assert wrong == []


def test_an_older_engine_is_called_by_name(tmp_path):
    assert play(tmp_path, 1) == "override\nTrue 2.0 True\n"


def test_so_is_a_later_one_that_has_dropped_a_hash(tmp_path):
    assert play(tmp_path, -1).endswith("True 2.0 True\n")


@pytest.mark.parametrize(
    ("last", "cause"),
    [("self.sparkle()", "has no Control.sparkle()"), ("from godot import NewNode", "cannot import name")],
)
def test_what_the_engine_lacks_says_what_to_run(tmp_path, real_engine, last, cause):
    printed = play(tmp_path, 1, last)
    assert cause in printed
    assert f'./run build --godot "{real_engine.resolve()}"' in printed


def test_the_crab_game_plays_in_an_older_engine(tmp_path):
    ignored = shutil.ignore_patterns(".venv", ".git", "tests", "docs", "*_cache")
    project = build_for_other_version(shutil.copytree(ROOT, tmp_path / "game", ignore=ignored), 1)
    scene = "res://minigames/nyuron_color/scenes/Main.tscn"
    result = run(
        project,
        scene,
        "--quit-after",
        "9000",
        "--",
        "--autoplay",
        "--seed=1",
        home=tmp_path,
    )
    assert result.returncode == 0
    assert "Record:" in result.stdout and "ERROR" not in result.stdout
