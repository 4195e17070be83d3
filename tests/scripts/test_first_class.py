"""Global names and GDScript's declarations give the same on CPython, compiled and in an exported pack."""

import shutil
from pathlib import Path

import pytest

from pythonscript.compiler import compile_project
from pythonscript.toolchain.importing import import_project
from scripts import first_class
from support.packs import nyuron, play
from support.projects import make_project, run

PRESET = (Path(__file__).parents[2] / "examples/acorn_hop/export_presets.cfg").read_text()


@pytest.mark.parametrize("runtime", ["cpython", "compiled"])
@pytest.mark.parametrize("case", ["NAMES", "MEMBERS", "PARTIAL", "RPC"])
def test_it_prints_the_same(tmp_path, case, runtime):
    has_names = case == "NAMES"
    project = make_project(tmp_path / "source", getattr(first_class, case), first_class.SETTINGS * has_names)
    if runtime == "compiled":
        compile_project(project, project := tmp_path / "compiled")
    if has_names:
        import_project(project)
    assert run(project, "--quit-after", "3000").stdout == getattr(first_class, f"{case}_OUTPUT")


@pytest.mark.parametrize("case", ["NAMES", "MEMBERS"])
def test_an_export_prints_the_same(tmp_path, case):
    files = getattr(first_class, case) | {"export_presets.cfg": PRESET}
    project = make_project(tmp_path / "source", files, first_class.SETTINGS * (case == "NAMES"))
    shutil.rmtree(project / "addons")
    assert nyuron("init", project, "--no-venv", home=tmp_path).returncode == 0
    classes = (project / ".godot/global_script_class_cache.cfg").read_text()
    game = tmp_path / "out/game.x86_64"
    done = nyuron("export", "linux", game, home=tmp_path, cwd=project)
    assert done.returncode == 0, done.stdout
    assert play(game, tmp_path, "--no-header") == getattr(first_class, f"{case}_OUTPUT")
    assert (project / ".godot/global_script_class_cache.cfg").read_text() == classes
