"""What each optimising pass does to the output. The differential tests check that results stay the same."""

import re

import pytest

from compiler.case_files import all_files, read_cases
from compiler.running import BUILDS, Batch, printed_lines, write_project
from pythonscript.compiler import compile_scripts
from pythonscript.compiler.output import Options

CASES = read_cases("optimised.test")
SEEDED = """
import random

def main() -> list[str]:
    random.seed(5)
    return [str(random.randint(1, 99)) for _ in range(9)]
"""


@pytest.fixture(scope="module")
def outputs(tmp_path_factory):
    project = write_project(tmp_path_factory.mktemp("optimised"), all_files(CASES))
    return [compile_scripts(project, Options(verify=False, debug=debug)) for debug in (True, False)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_pass_changes_these_lines(outputs, case):
    before, after = (scripts[f"{case.name}/main.gd"] for scripts in outputs)
    for marked in case.out:
        has, lacks = (before, after) if marked.startswith("-") else (after, before)
        assert marked[2:] in map(str.strip, has.splitlines()), has
        assert marked[2:] not in map(str.strip, lacks.splitlines()), lacks


def test_optimised_code_draws_no_warning_and_keeps_a_seed(tmp_path):
    """Only the editor binary has warnings."""
    cases = [case for case in read_cases("same_optimised*.test") if "draws" not in case.name]
    batch = Batch(tmp_path, all_files(cases) | {"seeded.py": SEEDED}, BUILDS["release"].options)
    outcomes = batch.in_engine([*(case.module for case in cases), "seeded"])
    assert outcomes["seeded"].result == batch.in_python("seeded")
    assert [
        line for each in outcomes.values() for line in each.log if "WARNING" in line or "ERROR" in line
    ] == []


@pytest.mark.parametrize("engine_of", BUILDS)
def test_unboxed_pairs_give_cpythons_results(tmp_path, engine_of, capsys):
    """Among other cases, one that hides a tuple's type from `is` would keep these boxed."""
    cases = read_cases("same_optimised_pairs.test")
    batch = Batch(tmp_path, all_files(cases), BUILDS["release"].options)
    outcomes = batch.in_engine([case.module for case in cases], BUILDS[engine_of].binary)
    for case in cases:
        batch.in_python(case.module)
        assert outcomes[case.module].log == printed_lines(capsys.readouterr().out) != []
        assert "Vector4i(" in (batch.compiled / case.name / "main.gd").read_text(encoding="utf-8")


MAZE = """
from typing import Any

class Maze:
    def __init__(self, walls: set[tuple[int, int]]) -> None:
        self.walls = walls

def made() -> Maze:
    return Maze({(n, 1) for n in range(3)})

def main() -> list[str]:
    maze = made()
    return [str((n, n) in maze.walls) for n in range(3)]
"""
READER = """
static func main() -> Array:
\treturn load("res://labyrinth.gd").made().walls.keys()
"""
NAMESAKE = "var walls := {}\n"
BY_ANY_CLASS = """
def rebuilt(cls: type[Any]) -> None:
    cls({(0, 0)})
"""


@pytest.mark.parametrize(
    ("python", "gdscript", "is_whole", "is_unboxed"),
    [
        ("", "", True, True),
        ("", NAMESAKE, True, True),
        ("", "", False, False),
        ("", READER, True, False),
        ("", "# Uses labyrinth's walls.\n", True, False),
        (BY_ANY_CLASS, "", True, False),
    ],
    ids=[
        "hidden",
        "namesake",
        "other_gdscript_may_come",
        "gdscript_reads_it",
        "comment",
        "made_by_any_class",
    ],
)
def test_a_field_keeps_its_tuples_if_unseen_code_may_reach_it(
    tmp_path, python, gdscript, is_whole, is_unboxed
):
    options = BUILDS["release"].options._replace(is_whole=is_whole)
    batch = Batch(tmp_path, {"labyrinth.py": MAZE + python, "reader.gd": gdscript}, options)
    assert ("Vector4i(" in (batch.compiled / "labyrinth.gd").read_text(encoding="utf-8")) == is_unboxed
    outcomes = batch.in_engine(["labyrinth", *["reader"] * (gdscript == READER)])
    assert outcomes["labyrinth"].result == ["False", "True", "False"]
    if gdscript == READER:
        assert outcomes["reader"].result == ["[0, 1]", "[1, 1]", "[2, 1]"]


SAME_OBJECT = """
def same(a, b):
    return a is b

def main() -> list[str]:
    seen = {(x, y) for x in range(9) for y in range(9)}
    least = min(seen)
    return [str(same(least, least))]
"""


def test_pair_stays_one_object_where_is_could_tell(tmp_path):
    batch = Batch(tmp_path, {"game.py": SAME_OBJECT}, BUILDS["release"].options)
    assert batch.in_engine(["game"])["game"].result == ["True"]


SELDOM = """
from godot import Signal

def double(n: int) -> int:
    return n + n

def in_a_handler(n: int) -> int:
    return double(n + 1)

def in_a_callback(n: int) -> int:
    return double(n + 2)

def in_the_loop(n: int) -> int:
    return double(n)

def main(texts: list[str], pressed: Signal) -> None:
    for text in texts:
        pressed.connect(lambda: in_a_callback(1))
        try:
            print(in_the_loop(int(text)))
        except ValueError:
            print(in_a_handler(2))
"""


def test_only_what_runs_often_is_optimised(tmp_path):
    script = compile_scripts(write_project(tmp_path, {"game.py": SELDOM}))["game.gd"]
    assert dict(re.findall(r"func (in_\w+).*\n\treturn (.*)", script)) == {
        "in_a_handler": "double(n + 1)",
        "in_a_callback": "double(n + 2)",
        "in_the_loop": "n + n",
    }
