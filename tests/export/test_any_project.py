"""Exporting a project that got the addon from `init`, and whose presets know nothing of it."""

import shutil
from pathlib import Path

import pytest

from pythonscript.toolchain import find_engine
from pythonscript.toolchain.version import engine_version
from support.packs import contents, nyuron, on_release_template, play, run, stowaways

FIXTURE = Path(__file__).with_name("project")
PRINTED = "¡Hola! 8 legs, owned: True 1\nspeed=3 first noted\n"
REFUSED = "import math\nimport socket\n"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    home = tmp_path_factory.mktemp("export")
    folder = shutil.copytree(FIXTURE, home / "my $game é")
    result = nyuron("init", folder, "--no-venv", home=home)
    assert result.returncode == 0, result.stdout
    return folder


@pytest.fixture
def refused(project):
    script = project / "risky.py"
    script.write_text(REFUSED)
    yield project
    script.unlink()


def editor_export(project, home, *arguments):
    return run([find_engine(), "--headless", "--path", project, *arguments], home)


def check_whole_pack(pack, home):
    files = contents(pack)
    assert stowaways(files) == []
    assert "levels/2.txt" in files and "private.cfg" not in files
    assert play(on_release_template(pack), home).endswith(PRINTED)


def test_the_editor_compiles_during_a_plain_export(project, tmp_path):
    extensions = (project / ".godot/extension_list.cfg").read_text()
    result = editor_export(project, tmp_path, "--export-pack", "My desktop", tmp_path / "game.pck")
    assert result.returncode == 0 and "ERROR" not in result.stdout, result.stdout
    check_whole_pack(tmp_path / "game.pck", tmp_path)
    assert (project / ".godot/extension_list.cfg").read_text() == extensions != ""


def test_an_excluded_file_need_not_compile(project, tmp_path):
    """Nor need tools/painter.py, an editor plugin that every export here passes over."""
    presets, draft = project / "export_presets.cfg", project / "drafts/plot.py"
    before = presets.read_text()
    presets.write_text(before.replace('exclude_filter=""', 'exclude_filter="drafts/plot.py"'))
    draft.write_text("import numpy\n")
    try:
        result = editor_export(project, tmp_path, "--export-pack", "My desktop", tmp_path / "game.pck")
    finally:
        presets.write_text(before)
        draft.unlink()
    assert result.returncode == 0 and "ERROR" not in result.stdout, result.stdout
    check_whole_pack(tmp_path / "game.pck", tmp_path)
    assert not [name for name in contents(tmp_path / "game.pck") if "plot" in name or "painter" in name]


def test_a_selective_preset_keeps_what_its_scripts_import(project, tmp_path):
    result = nyuron("export", "windows", "new/game.pck", "--project", project, home=tmp_path, cwd=tmp_path)
    assert result.returncode == 0, result.stdout
    files = contents(tmp_path / "new/game.pck")
    assert [name for name in files if name.startswith("drafts/") or name == "levels/2.txt"] == []
    assert play(on_release_template(tmp_path / "new/game.pck"), tmp_path).endswith(PRINTED)


def test_export_needs_no_c_compiler(tmp_path):
    project = shutil.copytree(FIXTURE, tmp_path / "game")
    with (project / "project.godot").open("a") as settings:
        settings.write(
            '\n[editor_plugins]\nenabled=PackedStringArray("res://addons/pythonscript/plugin.cfg")\n'
        )
    pack = tmp_path / "game.pck"
    result = nyuron("export", "linux", pack, "--project", project, home=tmp_path, CC="no-such-compiler")
    assert result.returncode == 0 and "no-such-compiler" in result.stdout, result.stdout
    check_whole_pack(pack, tmp_path)


def test_presets_saved_on_windows_still_export(tmp_path):
    project = shutil.copytree(FIXTURE, tmp_path / "game")
    presets = project / "export_presets.cfg"
    presets.write_text(presets.read_text(), encoding="utf-8-sig", newline="\r\n")
    result = nyuron("export", "linux", tmp_path / "game.pck", "--project", project, home=tmp_path)
    assert result.returncode == 0, result.stdout
    check_whole_pack(tmp_path / "game.pck", tmp_path)


def test_a_refusal_fails_the_command_and_spares_the_last_export(refused, tmp_path):
    out = tmp_path / "out"
    out.mkdir()
    (out / "game.pck").write_text("the last export")
    result = nyuron("export", "linux", out / "game.x86_64", "--project", refused, home=tmp_path)
    assert result.returncode == 1 and "risky.py:2" in result.stdout and "Traceback" not in result.stdout
    assert {path.name: path.read_text() for path in out.iterdir()} == {"game.pck": "the last export"}


def test_a_refusal_in_the_editor_removes_only_the_output(refused, tmp_path):
    out = tmp_path / "out"
    out.mkdir()
    (out / "game.txt").write_text("release notes")
    # A debug export writes the most files: the program, its pack and a launcher script.
    templates = tmp_path / f"data/godot/export_templates/{engine_version(find_engine())}.stable"
    templates.mkdir(parents=True)
    (templates / "linux_debug.x86_64").symlink_to(find_engine("debug"))
    result = editor_export(refused, tmp_path, "--export-debug", "My desktop", out / "game.x86_64")
    assert result.returncode == 1 and "risky.py:2" in result.stdout, result.stdout
    assert [path.name for path in out.iterdir()] == ["game.txt"]


def test_an_export_that_logs_errors_fails_unless_they_are_allowed(project, tmp_path):
    scene = '[gd_scene format=3]\n[ext_resource type="Texture2D" path="res://lost.png" id="1"]\n'
    (project / "broken.tscn").write_text(
        f'{scene}[node name="A" type="Sprite2D"]\ntexture = ExtResource("1")\n'
    )
    command = ["export", "linux", tmp_path / "game.pck", "--project", project]
    try:
        result = nyuron(*command, home=tmp_path)
        assert result.returncode == 1 and "lost.png" in result.stdout, result.stdout
        assert "--allow-errors" in result.stdout and not (tmp_path / "game.pck").exists()
        assert nyuron(*command, "--allow-errors", home=tmp_path).returncode == 0
    finally:
        (project / "broken.tscn").unlink()
    check_whole_pack(tmp_path / "game.pck", tmp_path)
