"""A fault of the compiler's own is reported as that, at the user's line."""

import pytest

from compiler.running import write_project
from pythonscript.cli import main
from pythonscript.compiler import check_project, engine_check
from pythonscript.compiler.link import linker
from pythonscript.compiler.model import syntax
from pythonscript.compiler.pipeline import compile_files

SHAPES = """class Shape:
    def sides(self) -> int:
        return 1234


def count() -> int:
    return Shape().sides() + 5678
"""
USER = "from shapes import count\n\nprint(count())\n"


@pytest.fixture
def project(tmp_path):
    # Its path makes it unlike any project whose result has been kept.
    return write_project(tmp_path / "project", {"shapes.py": f"{SHAPES}# {tmp_path}\n", "user.py": USER})


@pytest.mark.parametrize(
    ("right", "wrong", "line"),
    [("1234", '"four"', 3), ("1234", "1 2", 3), ("5678", "missing", 7), ("5678", "(", 7)],
)
def test_what_the_engine_rejects_is_reported_at_its_python_line(project, right, wrong, line):
    scripts = compile_files(project)
    scripts["shapes.gd"] = scripts["shapes.gd"]._replace(text=scripts["shapes.gd"].text.replace(right, wrong))
    refusals = engine_check.new_objections(project, scripts)
    assert {(refusal.path, refusal.line) for refusal in refusals} == {("shapes.py", line)}
    assert "internal compiler error: Godot rejects line" in str(refusals[0])


def test_an_unchanged_script_is_checked_again_when_one_that_it_uses_changes(project):
    scripts = compile_files(project)
    changed = scripts["shapes.gd"].text.replace("count()", "count(_needed: int)")
    scripts["shapes.gd"] = scripts["shapes.gd"]._replace(text=changed)
    assert [(each.path, each.line) for each in engine_check.new_objections(project, scripts)] == [
        ("user.py", 3)
    ]


def test_compile_writes_nothing_that_the_engine_rejects(project, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(linker, "support_files", lambda *_: {})
    assert main(["compile", str(project), str(tmp_path / "out")]) == 1
    assert "Godot rejects" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_the_engine_runs_none_of_the_code_that_it_checks(tmp_path):
    made = tmp_path / "made"
    call = f"DirAccess.make_dir_absolute({str(made)!r})"
    files = {
        "base.py": f"from godot import *\nA = {call}\n{call}\n@exposed\nclass Base(Node): ...\n",
        "user.py": f"from base import *\n@exposed\nclass User(Base):\n    class Inner:\n        B = {call}\n",
    }
    assert check_project(write_project(tmp_path / "project", files)) == []
    assert not made.exists()


@pytest.mark.parametrize("victim", ["targets", "function_of"])
def test_an_exception_in_the_compiler_is_reported_as_its_bug(project, monkeypatch, capsys, victim):
    def fail(*_):
        raise KeyError("oops")

    monkeypatch.setattr(syntax, victim, fail)
    assert main(["check", str(project)]) == 1
    report = capsys.readouterr().err
    assert "shapes.py:" in report and "internal compiler error: KeyError('oops')" in report
    assert "This is a bug in the compiler" in report and "Traceback" not in report
