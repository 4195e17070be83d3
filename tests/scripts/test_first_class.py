"""Global names and GDScript's declarations give the same on CPython, compiled and in an exported pack."""

import shutil

import pytest

from pythonscript.compiler import compile_project
from pythonscript.toolchain.importing import import_project
from scripts.first_class import FILES, OUTPUTS, SETTINGS
from support.files import ROOT
from support.packs import nyuron, play
from support.processes import succeeded
from support.projects import make_project, run

PRESET = (ROOT / "examples/acorn_hop/export_presets.cfg").read_text()


@pytest.fixture(scope="module")
def cpython(tmp_path_factory):
    home = tmp_path_factory.mktemp("first_class")
    project = make_project(home / "source", FILES | {"export_presets.cfg": PRESET}, SETTINGS)
    shutil.rmtree(project / "addons")
    succeeded(nyuron("init", project, "--no-venv", home=home))
    return project


@pytest.fixture(scope="module")
def compiled(cpython):
    """As a hub gets it."""
    compile_project(cpython, project := cpython.with_name("compiled"))
    import_project(project)
    return project


@pytest.fixture(scope="module")
def exported(cpython):
    classes = cpython / ".godot/global_script_class_cache.cfg"
    before, game = classes.read_text(), cpython.with_name("out") / "game.x86_64"
    succeeded(nyuron("export", "linux", game, home=cpython.parent, cwd=cpython))
    assert classes.read_text() == before
    return game


@pytest.mark.parametrize("case", OUTPUTS)
@pytest.mark.parametrize("runtime", ["cpython", "compiled"])
def test_it_prints_the_same(request, case, runtime):
    assert run(request.getfixturevalue(runtime), "--quit-after", "3000", "--", case).stdout == OUTPUTS[case]


@pytest.mark.parametrize("case", OUTPUTS)
def test_an_export_prints_the_same(exported, case, tmp_path):
    assert play(exported, tmp_path, "--no-header", "--quit-after", "3000", "--", case) == OUTPUTS[case]
