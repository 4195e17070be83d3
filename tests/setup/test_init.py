"""Another project, given Python by `init`."""

import sys

import pytest

from pythonscript.toolchain import importing
from pythonscript.toolchain.new_project import PLUGIN, stand_alone_files
from pythonscript.toolchain.project_file import open_project
from support.files import AWKWARD, snapshot, write
from support.processes import NYURON, finish, kill, nyuron, run, start, succeeded, wait_until

SETTINGS = b'config_version=5\r\n\r\n[application]\r\n\r\nrun/main_scene="res://main.tscn"\r\n'
FILES = {
    "project.godot": SETTINGS,
    "main.tscn": """[gd_scene format=3]
[ext_resource type="Script" path="res://main.py" id="1"]
[node name="Main" type="Node"]
script = ExtResource("1")
""",
    "main.py": """import numpy
from godot import Node, exposed


@exposed
class Main(Node):
    def _ready(self) -> None:
        self.get_tree().quit(int(numpy.arange(4).sum()))
""",
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """Set up by one command that is killed while it imports, then by two at once."""
    folder = write(tmp_path_factory.mktemp("init") / AWKWARD, FILES)
    killed = start([*NYURON, "init", folder, "--no-venv"])
    wait_until((folder / ".godot/imported").exists, seconds=400)
    kill(killed)
    processes = [start([*NYURON, "init", path, "--no-venv"]) for path in (folder, folder / "project.godot")]
    results = [succeeded(finish(process)) for process in processes]
    assert sum("Importing" in result.stderr for result in results) == 1
    return folder


def test_the_plain_engine_runs_its_python(project, real_engine, tmp_path):
    result = run([real_engine, "--headless", "--path", project, "--quit-after", "9"], XDG_DATA_HOME=tmp_path)
    assert (result.returncode, result.stderr) == (6, "")


def test_the_plugin_is_enabled_and_the_settings_are_kept(project):
    assert open_project(project).get_strings("editor_plugins", "enabled") == [PLUGIN]
    assert (project / PLUGIN.removeprefix("res://")).is_file()
    assert (project / "project.godot").read_bytes().startswith(SETTINGS)


def test_repeating_changes_nothing(project):
    before = snapshot(project)
    assert "..." not in succeeded(nyuron("init", project, "--no-venv")).stderr
    assert snapshot(project) == before


def test_repeating_repairs_the_addon(project):
    package = project / "addons/pythonscript/python/pythonscript"
    write(package, {"obsolete.py": "", "__init__.py": "damaged"})
    succeeded(nyuron("init", project, "--no-venv"))
    assert not (package / "obsolete.py").exists()
    assert (package / "__init__.py").read_text() != "damaged"


def test_pytest_runs_in_its_engine(project):
    test = (
        "async def test_frames(engine):\n    await engine.frames(2)\n    assert engine.root.name == 'root'\n"
    )
    write(project, {"tests/test_frames.py": test})
    assert (
        "1 passed"
        in succeeded(run([sys.executable, "-m", "pytest", "tests/test_frames.py"], cwd=project)).stdout
    )


def test_mypy_knows_the_engine(project):
    write(project, {"tests/wrong.py": "from godot import Node\n\nNode().no_such_method()\n"})
    result = run([sys.executable, "-m", "mypy", "--strict", "tests/wrong.py"], cwd=project)
    assert '"Node" has no attribute "no_such_method"' in result.stdout
    assert "Found 1 error" in result.stdout


def test_a_projects_own_tool_settings_are_not_hidden(tmp_path, capsys):
    write(tmp_path, {"pyproject.toml": "[tool.mypy]\nstrict = true\n"})
    files = stand_alone_files(tmp_path)
    assert "pythonscript.stubs.mypy_plugin" in capsys.readouterr().err
    assert "pytest.ini" in files and "mypy.ini" not in files


def test_the_first_releases_settings_are_told_what_they_lack(tmp_path, capsys):
    write(tmp_path, {"mypy.ini": "[mypy]\nplugins = pythonscript.stubs.mypy_plugin\n"})
    assert {"run", "requirements.txt"} <= stand_alone_files(tmp_path).keys()
    assert "gdscript_stubs" in capsys.readouterr().err


def test_a_projects_own_run_and_dependency_list_are_left_alone(tmp_path, capsys):
    write(tmp_path, {"run": "#!/bin/sh\n", "requirements.txt": "numpy\n", "a.py": "from PIL import Image\n"})
    files = stand_alone_files(tmp_path)
    assert {"run-python", "run-python.cmd"} <= files.keys() and not {"run", "requirements.txt"} & files.keys()
    assert "pillow" in capsys.readouterr().err


def test_the_dependency_list_starts_with_what_the_project_imports(tmp_path):
    write(
        tmp_path, {"a.py": "import os, b, godot, polib.x\n", "b.py": "def f():\n    from PIL import Image\n"}
    )
    lines = stand_alone_files(tmp_path)["requirements.txt"].decode().splitlines()
    assert [line for line in lines if not line.startswith("#")] == ["numpy", "pillow", "polib"]


@pytest.mark.parametrize(
    ("name", "content", "stale"),
    [
        ("main.py", FILES["main.py"] + "# Edited.\n", False),
        ("main.tscn", FILES["main.tscn"] + "\n", False),
        ("tests/picture.svg", "<svg/>", False),
        ("picture.svg", "<svg/>", True),
        ("named.gd", "class_name Named\n", True),
    ],
)
def test_what_calls_for_a_new_import(project, name, content, stale):
    write(project, {name: content})
    try:
        assert importing.is_imported(project) != stale
    finally:
        if name not in FILES:
            (project / name).unlink()


def test_with_no_network_the_project_is_still_ready(project, tmp_path):
    result = succeeded(nyuron("init", project, PIP_NO_INDEX="1", PIP_FIND_LINKS=tmp_path))
    assert "Check the network" in result.stderr
    assert f"uses the packages of {sys.executable}" in result.stderr
