"""Files and functions that a game does not need do not stop it from compiling."""

from compiler.running import write_project
from pythonscript.compiler import translate
from pythonscript.export.bundle import make_bundle

GAME = "from godot import Node, exposed\nimport rules\n@exposed\nclass Game(Node): ...\n"
TOOL = """
import {imported}
from godot import exposed
from {module} import {base}

@exposed(tool=True)
class {name}({base}): ...
"""
DRIVEN = 'import sys\ndef main() -> None:\n    print(sys.argv)\nif __name__ == "__main__":\n    main()\n'


def refused(translation):
    return {refusal.path for refusal in translation.refusals}


def test_editor_scripts_and_their_helpers_are_left_out(tmp_path):
    files = {
        "game.py": GAME,
        "rules.py": "",
        "plugin.py": TOOL.format(
            imported="charts, rules", module="godot", base="EditorPlugin", name="Plugin"
        ),
        "more.py": TOOL.format(imported="socket", module="plugin", base="Plugin", name="More"),
        "fine.py": TOOL.format(imported="rules", module="godot", base="EditorScript", name="Fine"),
        "charts.py": "import numpy\n",
    }
    translation = translate(write_project(tmp_path, files))
    assert refused(translation) == set()
    assert {output.source for output in translation.files.values()} - {""} == {
        "game.py",
        "rules.py",
        "fine.py",
    }


def test_what_the_game_imports_is_never_left_out(tmp_path):
    files = {
        "game.py": GAME,
        "rules.py": "import socket\n",
        "plugin.py": TOOL.format(imported="rules", module="godot", base="EditorPlugin", name="Plugin"),
        "gizmo.py": TOOL.format(imported="socket", module="godot", base="Node", name="Gizmo"),
    }
    translation = translate(write_project(tmp_path, files), is_excluded=lambda path: path == "rules.py")
    assert refused(translation) == {"rules.py", "gizmo.py"}


def test_excluded_files_do_not_block_an_export(tmp_path):
    files = {"game.py": GAME, "rules.py": "", "lab/plot.py": "import numpy\n", "lab/old.py": "print 1\n"}
    bundle = make_bundle(write_project(tmp_path, files), "lab/*")
    assert "game.gd" in bundle.scripts
    assert not [name for name in bundle.scripts if name.startswith("lab/")]


def test_a_driver_stays_if_another_script_may_call_it(tmp_path):
    files = {"alone.py": DRIVEN, "wanted.py": DRIVEN, "caller.gd": 'func go(): load("wanted.py").main()\n'}
    assert refused(translate(write_project(tmp_path, files))) == {"wanted.py"}
