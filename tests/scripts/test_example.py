"""The example game, set up, tested and exported as its README says."""

import shutil
import sys
from pathlib import Path

import pytest

from support.packs import nyuron, play, run

EXAMPLE = Path(__file__).parents[2] / "examples/acorn_hop"
PLAYER = """extends Node
func _physics_process(_delta):
    var level := get_tree().current_scene
    Input.action_press("ui_right")
    if level.get_node("Squirrel").is_on_wall():
        Input.action_press("ui_accept")
    elif level.get_node("Squirrel").velocity.y > 0:
        Input.action_release("ui_accept")
    if level.left == 0:
        print(level.score, " ", level.get_node("Squirrel") is Squirrel, " ", level.status.text.left(10))
        set_physics_process(false)
        get_tree().scene_changed.connect(get_tree().quit)
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    home = tmp_path_factory.mktemp("example")
    folder = shutil.copytree(EXAMPLE, home / "acorn_hop")
    done = nyuron("init", folder, "--no-venv", home=home)
    assert done.returncode == 0, done.stdout
    return folder


def test_it_passes_its_tests_on_both_runtimes(game, tmp_path):
    done = nyuron("test", "-q", home=tmp_path, cwd=game)
    assert (done.returncode, done.stdout.count("5 passed")) == (0, 2), done.stdout


def test_it_passes_mypy(game, tmp_path):
    done = run([sys.executable, "-m", "mypy", "--strict", "--exclude", "tests", "."], tmp_path, game)
    assert done.returncode == 0, done.stdout


def test_its_export_is_played_to_the_end(game, tmp_path):
    done = nyuron("export", "linux", tmp_path / "game.x86_64", home=tmp_path, cwd=game)
    assert done.returncode == 0, done.stdout
    (tmp_path / "player.gd").write_text(PLAYER)
    (tmp_path / "override.cfg").write_text(f'[autoload]\nPlayer="*{tmp_path}/player.gd"\n')
    assert play(tmp_path / "game.x86_64", tmp_path, "--quit-after", "2000").endswith("5 true All eaten!\n")
    assert '"wins": 1' in next(tmp_path.rglob("records.json")).read_text()
