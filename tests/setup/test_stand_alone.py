"""A new project, made by the addon's own wheel, and a teammate's clone of it."""

import os
import shutil
import sys
import zipfile

import pytest

from pythonscript.toolchain.project_file import open_project
from pythonscript.toolchain.starter_files import new_project_files
from pythonscript.toolchain.version import Version
from support.files import AWKWARD, ROOT, write
from support.processes import NO_DISPLAY, commit_all, complaint, run, succeeded

USES_A_PACKAGE = """import sys

import polib

import pythonscript


def test_where_things_come_from(request):
    for path in (polib.__file__, pythonscript.__file__, sys.prefix):
        assert path.startswith(str(request.config.rootpath))
"""


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """Neither the wheel nor the project that it made is left. The first `./run` is the test's."""
    home = tmp_path_factory.mktemp("alone")
    first = home / "first"
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", first]
    succeeded(run(build, cwd=ROOT / "addons/pythonscript"))
    with zipfile.ZipFile(next(first.glob("*.whl"))) as wheel:
        wheel.extractall(first / "packages")
    project = first / 'Mi "juego" ñ'
    init = [sys.executable, "-m", "pythonscript", "init", project, "--no-venv"]
    succeeded(run(init, cwd=first / "packages"))
    with (project / "requirements.txt").open("a") as requirements:
        requirements.write("polib\n")
    commit_all(write(project, {"tests/test_package.py": USES_A_PACKAGE}))
    succeeded(run(["git", "clone", project, home / AWKWARD]))
    shutil.rmtree(first)
    return home / AWKWARD


def own_run(clone, *arguments):
    """With no trace of this checkout in the environment."""
    folders = [folder for folder in os.get_exec_path() if not folder.startswith(str(ROOT))]
    path = os.pathsep.join([f"{sys.base_prefix}/bin", *folders])
    return run(["./run", *arguments], cwd=clone, PATH=path, PYTHONPATH=None, VIRTUAL_ENV=None, **NO_DISPLAY)


def test_a_clone_needs_only_its_own_run(clone):
    assert not (clone / "addons/pythonscript/bin").exists()
    printed = succeeded(own_run(clone, "test")).stdout
    assert "2 passed" in printed and "1 passed" in printed, printed
    assert open_project(clone).get_string("application", "config/name") == 'Mi "juego" ñ'
    editor = succeeded(own_run(clone, "edit", "--headless", "--quit-after", "30"))
    assert "ERROR" not in editor.stderr
    assert "ERROR" not in succeeded(own_run(clone, "play")).stderr
    assert str(ROOT) not in (clone / "addons/pythonscript/bin/python.cfg").read_text(encoding="utf-8")
    succeeded(own_run(clone, "export", "linux"))
    assert (clone / "build/linux/mijuegon.pck").is_file()
    assert succeeded(run(["git", "status", "--porcelain"], cwd=clone)).stdout == ""


def test_another_environment_leaves_the_project_its_own_packages(clone):
    succeeded(own_run(clone, "build"))
    succeeded(run([sys.executable, "-P", "-m", "nyuron", "build"], cwd=clone))
    assert f"executable={clone}/.venv" in (clone / "addons/pythonscript/bin/python.cfg").read_text("utf-8")


def test_a_mistake_in_the_dependency_list_is_named_and_can_be_undone(clone):
    listed = (clone / "requirements.txt").read_bytes()
    (clone / "requirements.txt").write_bytes(listed + b"numpy and scipy\n")
    message = complaint(own_run(clone, "which"))
    (clone / "requirements.txt").write_bytes(listed)
    assert "numpy and scipy" in message and "requirements.txt" in message
    succeeded(own_run(clone, "which"))


@pytest.mark.parametrize(("name", "identifier"), [("2048", "game2048"), ("Año_1", "ano1"), ("游戏", "game")])
def test_any_name_gives_an_identifier_that_the_stores_take(name, identifier):
    assert (
        f'"com.example.{identifier}"'.encode() in new_project_files(name, Version(4, 5))["export_presets.cfg"]
    )
