"""What an export decides before the engine runs."""

import re
from pathlib import Path

import pytest

from pythonscript.export import PLATFORMS, ExportError, export
from pythonscript.export.android import back_key_warning
from pythonscript.export.bundle import make_bundle
from pythonscript.export.platforms import Preset
from pythonscript.toolchain.data_files import data_files
from support.files import ROOT, script, write

FIXTURE = Path(__file__).with_name("project")
FILES = ["a.cfg", "export_presets.cfg", "data/a b.txt", "data/deep/c.csv", "data/d.png", "data/d.png.import"]
FILES += ["data/release.keystore", "data_old/e.txt", ".git/config", "level1.txt", "level2.txt"]


@pytest.mark.parametrize(
    ("expression", "shipped"),
    [
        ('"res://a.cfg"', ["a.cfg"]),
        ('"res://data"', ["data/a b.txt", "data/deep/c.csv"]),
        ('f"res://data/deep/{name}.csv"', ["data/deep/c.csv"]),
        ('"res://level%d.txt" % 1', ["level1.txt", "level2.txt"]),
        ('"res://" + "a.cfg"', ["a.cfg"]),
        ('folder + "/e.txt"', ["data_old/e.txt"]),
        ('"res://", "user://a.cfg", ".txt", "res://missing/a.txt"', []),
        ('"res://export_presets.cfg", "res://.git/config", "res://../outside.txt"', []),
        (f'"res://{"long " * 99}", "res://\\0"', []),
    ],
)
def test_the_files_that_a_script_names_are_shipped(expression, shipped, tmp_path):
    project = tmp_path / "game"
    write(project, dict.fromkeys([*FILES, "../outside.txt"], ""))
    (project / "script.py").write_text(f"path = {expression}\n", encoding="utf-8-sig", newline="\r\n")
    assert data_files(project, [project / "script.py"]) == shipped


@pytest.mark.parametrize(
    ("platform", "out", "message"),
    [
        ("amiga", "game.pck", "Choose from: android, ios"),
        ("android", "game.exe", r"must end in \.apk or \.aab"),
        ("linux", ".", "is a folder"),
        ("linux", "file/game", "file is not a folder"),
        ("web", "index.html", "no export preset for Web"),
    ],
)
def test_a_wrong_request_is_explained(platform, out, message, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ExportError, match=message):
        export(FIXTURE, platform, tmp_path / out)


def test_a_filter_that_drops_every_script_is_refused():
    with pytest.raises(ExportError, match="leaves out every script"):
        make_bundle(FIXTURE, "docs/*, *.PY")


@pytest.mark.parametrize("platform", PLATFORMS.values(), ids=PLATFORMS)
def test_presets_hold_no_secret_other_permission_or_outside_path(platform):
    preset = Preset(ROOT, platform)
    options = preset.file.section(f"{preset.section}.options")
    assert options
    for key, value in options.items():
        if key == "permissions/vibrate":
            assert value == "true"
        elif re.search("keystore|password|team_id|custom_template|permissions/", key):
            assert value in ('""', "false", "PackedStringArray()"), key
        elif "/" in value:
            assert (ROOT / preset.option(key).removeprefix("res://")).is_relative_to(ROOT / "assets"), key
            assert (ROOT / preset.option(key).removeprefix("res://")).is_file(), key


def two_presets(folder, head="", first="", second=""):
    presets = [
        f'[preset.{index}]\nname="{name}"\nplatform="Windows Desktop"\n{rest}\n'
        for index, (name, rest) in enumerate({"Demo": first, "Full": second}.items())
    ]
    (folder / "export_presets.cfg").write_text(head + "".join(presets))
    return Preset(folder, PLATFORMS["windows"])


def test_the_runnable_preset_is_chosen_in_either_format(tmp_path):
    assert two_presets(tmp_path).setting("name") == "Demo"
    assert two_presets(tmp_path, second="runnable=true").setting("name") == "Full"
    listed = '[runnable_presets]\n"Windows Desktop"="Full"\n'
    assert two_presets(tmp_path, listed, first="runnable=true").setting("name") == "Full"


@pytest.mark.parametrize(
    ("export_path", "expected"),
    [
        ("dist/win/play.exe", "game/dist/win/play.exe"),
        ("../play.zip", "play.zip"),
        ("", "game/build/game.exe"),
        ("..//", "game/build/game.exe"),
        ("../../Ana/Escritorio/play.exe", "game/build/game.exe"),
        ("Q:/Users/Ana/play.exe", "game/build/game.exe"),
    ],
)
def test_the_output_needs_no_name(tmp_path, export_path, expected):
    (tmp_path / "game").mkdir()
    preset = two_presets(tmp_path / "game", first=f'export_path="{export_path}"')
    assert preset.default_output() == tmp_path / expected


@pytest.mark.parametrize(
    ("version", "level", "warns"), [("4.5.1", "36", True), ("4.5.1", "", False), ("4.6.3", "36", False)]
)
def test_an_engine_whose_back_key_would_quit_is_named(tmp_path, version, level, warns):
    options = f'gradle_build/use_gradle_build=true\ngradle_build/target_sdk="{level}"'
    write(
        tmp_path, {"export_presets.cfg": f'[preset.0]\nplatform="Android"\n[preset.0.options]\n{options}\n'}
    )
    editor = script(tmp_path / "godot", f"echo {version}.stable.official")
    assert bool(back_key_warning(Preset(tmp_path, PLATFORMS["android"]), editor)) == warns
