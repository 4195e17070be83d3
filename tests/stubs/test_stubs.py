"""Each file in cases/ is a script. `# E: code` marks a line that mypy must reject; no other may fail."""

import json
import re
import sys
from pathlib import Path

import pytest

from pythonscript.stubs import generate
from pythonscript.toolchain import api_dir
from support.processes import run

CASES = sorted(Path(__file__).with_name("cases").glob("*.txt"))
SETTINGS = """\
[autoload]

Score="*res://autoload/keeper.py"
ByUid="*uid://b1keeper"
Transitions="*res://transitions.gd"
Gone="*res://gone.py"
Bank="*res://old scripts/Bank.gd.gd"

[display]

Typo="res://autoload/keeper.py"
"""
KEEPER = """\
from godot import Node, exposed
from godot.globals import Score

@exposed
class Keeper(Node):
    best = 0

    def me(self) -> "Keeper":
        return Score
"""
GDSCRIPT = {
    "old scripts/Bank.gd.gd": """\
extends Node  # func commented(): pass
signal paid(amount: int, note)
enum Coin { GOLD, SILVER = 5 }
enum { SMALL, LARGE }
const LIMIT = 10
@export_range(0, 9) var coins := 12
var bag: Array[String] = ["var fake: int", "("]
var loose = 1
var pet: Worm:
\tget: return null

func pay(amount: int, from := "me, (too)",
\t\tcoin: Coin = Coin.GOLD) -> bool:
\tvar local := "await"
\treturn true

func count() -> int:
\tawait get_tree().process_frame
\treturn coins

func note(to: Node, list: Array[int], then: Callable, ...rest: Array) -> void: pass
""",
    "pets/worm.gd": """\
@tool
class_name Worm extends "animal.gd"; var length: float
static var born := 0
func _init(length: float = 1) -> void: pass
static func longest(of: Array[Worm]) -> Worm: return of[0]
""",
    "pets/animal.gd": "extends Area2D\nfunc feed(key: Key) -> Vector2: return Vector2()\n",
    "random.gd": "extends Node\n",
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("typed")
    generate(api_dir() / "extension_api.json", folder / "stubs")
    (folder / "project.godot").write_text(SETTINGS, encoding="utf-8-sig", newline="\r\n")
    (folder / "autoload").mkdir()
    (folder / "autoload/keeper.py").write_text(KEEPER)
    (folder / "autoload/keeper.py.uid").write_text("uid://b1keeper\n")
    for name, text in GDSCRIPT.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8-sig", newline="\r\n")
    for case in CASES:
        (folder / f"{case.stem}.py").write_text(case.read_text())
    common = "[mypy]\nstrict = True\nexplicit_package_bases = True\nmypy_path = stubs, ., gdscript_stubs\n"
    (folder / "plain.ini").write_text(f"{common}cache_dir = .plain\n")
    (folder / "plugin.ini").write_text(f"{common}plugins = pythonscript.stubs.mypy_plugin\n")
    return folder


def errors(project, config, *files):
    command = [sys.executable, "-m", "mypy", "--config-file", config, "--output", "json", *files]
    result = run(command, cwd=project)
    assert result.returncode in (0, 1) and not result.stderr, result.stdout + result.stderr
    reports = [json.loads(line) for line in result.stdout.splitlines() if line]
    return {(r["file"], r["line"], r["code"]) for r in reports if r["severity"] == "error"}


def marked(case):
    lines = enumerate(case.read_text().splitlines(), 1)
    return {(f"{case.stem}.py", n, code) for n, line in lines for code in re.findall(r"# E: (\S+)", line)}


def test_scripts_get_exactly_the_marked_errors(project):
    found = errors(project, "plugin.ini", *(f"{case.stem}.py" for case in CASES))
    assert found == set().union(*map(marked, CASES))


def test_the_stubs_serve_without_the_plugin(project):
    [case] = [case for case in CASES if case.stem == "plain_engine_api"]
    assert errors(project, "plain.ini", f"{case.stem}.py") == marked(case)


def test_a_new_autoload_is_seen_despite_the_cache(project):
    (project / "late.py").write_text("from godot.globals import Late\nLate.best + ''\n")
    assert errors(project, "plugin.ini", "late.py") == {("late.py", 1, "attr-defined")}
    (project / "project.godot").write_text(
        SETTINGS.replace("Gone=", 'Late="*res://autoload/keeper.py"\nGone=')
    )
    assert errors(project, "plugin.ini", "late.py") == {("late.py", 2, "operator")}


def test_every_name_in_the_stubs_resolves(project, tmp_path):
    """The stubs silence their own errors, so a misspelt type would quietly become Any."""
    text = (project / "stubs/godot/__init__.pyi").read_text().replace("# mypy: ignore-errors", "")
    (tmp_path / "godot.pyi").write_text(text)
    codes = {code for _, _, code in errors(tmp_path, project / "plain.ini", "godot.pyi")}
    assert codes <= {"override", "overload-cannot-match", "overload-overlap"}


def test_a_gdscripts_new_method_is_seen_despite_the_cache(project):
    (project / "feeder.py").write_text("from godot.globals import Worm\nWorm().wriggle()\n")
    assert errors(project, "plugin.ini", "feeder.py") == {("feeder.py", 2, "attr-defined")}
    with (project / "pets/animal.gd").open("a") as script:
        script.write("func wriggle(): pass\n")
    assert errors(project, "plugin.ini", "feeder.py") == set()
