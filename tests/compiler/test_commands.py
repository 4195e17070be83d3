"""`check` and `compile`, on projects as people really save them."""

import codecs

import pytest

from nyuron.cli import main
from pythonscript.compiler import compile_scripts
from pythonscript.toolchain import import_project
from support import processes, projects
from support.files import write

SETTINGS = """config_version=5

[application]
run/main_scene="res://main.tscn"

[autoload]
Score="*res://score.py"

[editor_plugins]
enabled=PackedStringArray("res://addons/pythonscript/plugin.cfg")
"""
SCENE = """[gd_scene load_steps=2 format=3]
[ext_resource type="Script" uid="uid://b1x2y3z4a5b6c" path="res://my game/main.py" id="1"]
[node name="Main" type="Node"]
script = ExtResource("1")
greeting = "notes.py"
"""
SCORE = """from godot import Node, exposed

@exposed
class Score(Node):
    def best(self) -> int:
        return 7
"""
MAIN = """from godot import FileAccess, Node, export, exposed
from godot.globals import Score
from hidden.words import WORD

class Shop: ...

@exposed
class Main(Node):
\tgreeting = export(str)

\tdef _ready(self) -> None:
\t\taño = Score.best()
\t\tprint(self.greeting, año, WORD, FileAccess.get_file_as_string("res://hidden/data.txt"))
\t\tself.get_tree().quit()
"""


@pytest.fixture
def project(tmp_path):
    files = {
        "project.godot": SETTINGS,
        "main.tscn": SCENE,
        "score.py": SCORE,
        "my game/main.py": codecs.BOM_UTF8 + MAIN.replace("\n", "\r\n").encode(),
        "my game/main.py.uid": b"uid://b1x2y3z4a5b6c\n",
        "hidden/.gdignore": b"",
        "hidden/words.py": '# coding: latin-1\nWORD = "ñu"\nclass Score: ...\n'.encode("latin-1"),
        "hidden/tool.py": b"import numpy\n",
        "hidden/data.txt": b"data",
        "addons/pythonscript/plugin.cfg": b"",
        "empty.py": b"",
        "shop.gd": b"class_name Shop\n",
    }
    return write(tmp_path / "project", files)


def test_a_compiled_project_runs_with_no_python(project, tmp_path):
    out = tmp_path / "out"
    assert main(["compile", str(project), str(out)]) == 0
    assert not list(out.rglob("*.py")) and not (out / "addons").exists()
    assert (out / "my game/main.gd.uid").read_text() == "uid://b1x2y3z4a5b6c\n"
    import_project(out)
    run = processes.succeeded(processes.run(projects.command(out), home=tmp_path / "home"))
    assert (run.stdout.splitlines()[-1], run.stderr) == ("notes.py 7 ñu data", "")


def test_compiling_again_replaces_the_output(project, tmp_path):
    arguments = ["compile", str(project), str(tmp_path / "out")]
    assert main(arguments) == 0
    (project / "empty.py").unlink()
    assert main(arguments) == 0
    assert (tmp_path / "out/score.gd").exists() and not (tmp_path / "out/empty.gd").exists()


def test_an_edit_is_compiled_and_an_unchanged_project_gives_the_same(project):
    first = compile_scripts(project)
    assert compile_scripts(project) == first
    (project / "score.py").write_text(SCORE.replace("7", "8"))
    assert "return 7" in first["score.gd"] and "return 8" in compile_scripts(project)["score.gd"]


def test_check_still_warns_after_the_same_project_was_compiled(project, capsys):
    (project / "late.py").write_text("calls = [lambda: n for n in range(3)]\n")
    compile_scripts(project)
    assert main(["check", str(project)]) == 0
    assert "the loop has moved on" in "".join(capsys.readouterr())


def test_output_inside_the_project_is_not_compiled_again(project):
    for _ in range(2):
        assert main(["compile", str(project), str(project / "out")]) == 0
    assert not (project / "out/out").exists()


def test_a_refusal_leaves_no_output(project, tmp_path, capsys):
    (project / "bad.py").write_text("x = 1j\n\n\ny = 2j\n")
    (project / "binary.py").write_bytes(b"x = 1\n\xff\xfe")
    assert main(["compile", str(project), str(tmp_path / "out")]) == 1
    places = [line.partition(" ")[0] for line in capsys.readouterr().err.splitlines()]
    assert places == ["bad.py:1:", "bad.py:4:", "binary.py:2:", "3"]
    assert [path.name for path in tmp_path.iterdir()] == ["project"]


def test_check(project, capsys):
    assert main(["check", str(project)]) == 0
    (project / "bad.py").write_text("def f(:\n")
    assert main(["check", str(project)]) == 1
    assert capsys.readouterr().err.startswith("bad.py:1: syntax error")


@pytest.mark.parametrize(("out", "words"), [(".", "holds the project"), ("mine", "not an earlier output")])
def test_other_folders_are_never_overwritten(project, tmp_path, capsys, out, words):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/keep.txt").write_text("keep")
    assert main(["compile", str(project), str(tmp_path / out)]) == 1
    assert words in capsys.readouterr().err
    assert (tmp_path / "mine/keep.txt").read_text() == "keep"


def test_a_folder_that_is_no_project(tmp_path, capsys):
    assert main(["check", str(tmp_path)]) == 1
    assert "has no project.godot" in capsys.readouterr().err
