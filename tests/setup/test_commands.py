"""The commands, on this project."""

from pathlib import Path

import pytest

from nyuron import cli
from nyuron.commands.play import scene_arguments
from pythonscript.cli.commands.godot import named_project
from pythonscript.toolchain import SetupError
from pythonscript.toolchain.launch import run_in_foreground
from support.files import ROOT, snapshot, write
from support.processes import (
    NO_DISPLAY,
    NYURON,
    PYTHONSCRIPT,
    complaint,
    finish,
    nyuron,
    run,
    start,
    succeeded,
)

COLOR = "res://minigames/nyuron_color/scenes/Main.tscn"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("", f"{COLOR} --"),
        ("nyuron-color --seed 0 --autoplay", f"{COLOR} -- --seed=0 --autoplay"),
        ("menu", "res://scenes/main_menu.tscn --"),
        (
            "pairs --set a=1 --preset easy --set b=x=y",
            "res://minigames/memory/launcher.tscn -- --game=pairs --preset=easy --set=a=1 --set=b=x=y",
        ),
    ],
)
def test_what_play_starts(line, expected):
    assert scene_arguments(cli.NYURON.parse(["play", *line.split()])) == expected.split()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play --seed many", "not a whole number"),
        (f"play --seed {2**63}", "64 bits"),
        ("play pairs --set lives", "KEY=VALUE"),
        ("play --preset easy", "for the memory games"),
        ("edit", "needs a display"),
    ],
)
def test_mistakes_are_explained(line, cause):
    result = nyuron(*line.split(), **NO_DISPLAY)
    assert result.returncode in (1, 2)
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(
    ("line", "project"),
    [
        ("--headless", None),
        ("-e --path a/b", Path("a/b")),
        ("-e a/project.godot", Path("a")),
        ("-- --path a", None),
    ],
)
def test_which_project_godot_gets(line, project):
    assert cli.NYURON.parse(["godot", *line.split()]).passed_on == line.split()
    assert named_project(line.split()) == project


def test_play_with_no_display_plays_itself_and_leaves_the_save_alone(tmp_path):
    data = tmp_path / "data"
    succeeded(nyuron("build"))
    result = succeeded(nyuron("play", "--seed", "1", XDG_DATA_HOME=data, **NO_DISPLAY))
    assert "no display" in result.stderr
    assert "ERROR" not in result.stderr
    assert "Record:" in result.stdout
    assert snapshot(data) == {}


def test_play_falls_back_to_the_compiled_game_without_a_c_compiler():
    result = succeeded(nyuron("play", "--seed", "1", CC="no-such-cc", **NO_DISPLAY))
    assert "no-such-cc" in result.stderr
    assert "compiled game instead" in result.stderr
    assert "ERROR" not in result.stderr
    again = succeeded(nyuron("play", "--seed", "1", "--compiled", **NO_DISPLAY))
    assert again.stdout == result.stdout
    assert "..." not in again.stderr


def test_play_passes_on_the_launchers_refusal():
    result = nyuron("play", "no_such_game", **NO_DISPLAY)
    assert result.returncode != 0
    assert "no_such_game" in result.stdout + result.stderr


def test_a_program_past_its_time_limit_is_stopped():
    with pytest.raises(SetupError, match="was stopped"):
        run_in_foreground(["sleep", "600"], timeout=0.05)


def test_godot_passes_on_the_exit_status(tmp_path):
    write(tmp_path, {"quit.gd": "extends SceneTree\nfunc _init():\n\tquit(7)\n"})
    result = nyuron("godot", "--headless", "--script", tmp_path / "quit.gd", XDG_DATA_HOME=tmp_path)
    assert result.returncode == 7


def test_godot_adds_nothing_to_another_project_and_stops_when_told(tmp_path):
    waiting = 'extends SceneTree\nfunc _init():\n\tprinterr("waiting")\n'
    project = write(tmp_path / "plain", {"project.godot": "config_version=5\n", "wait.gd": waiting})
    command = [*NYURON, "godot", "--headless", "--path", project, "--script", "wait.gd"]
    process = start(command, XDG_DATA_HOME=tmp_path)
    assert process.stderr.readline() == "waiting\n"
    process.terminate()
    assert finish(process, timeout=30).returncode == 143
    assert not (project / "addons").exists()


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"notes.txt": ""}, "not empty: it holds notes.txt"),
        ({"game/project.godot": ""}, "folder/game is"),
        ({"project.godot": "config_version=4\n"}, "Godot 3"),
        ({"project.godot": 'config_version=5\nname="\n'}, "project.godot:2"),
    ],
)
def test_init_refuses_and_changes_nothing(tmp_path, files, cause):
    folder = write(tmp_path / "folder", files)
    before = snapshot(tmp_path)
    assert cause in complaint(nyuron("init", folder))
    assert snapshot(tmp_path) == before


@pytest.fixture
def other(tmp_path):
    """A project with a script that is refused, and a folder to stand in."""
    files = {"project.godot": "config_version=5\n", "deep/inside/bad.py": "x = 1j\n"}
    return write(tmp_path / "other", files)


@pytest.mark.parametrize("program", [NYURON, PYTHONSCRIPT], ids=["nyuron", "pythonscript"])
def test_a_command_acts_on_the_project_around_it_and_says_which(program, other):
    message = complaint(run([*program, "check"], cwd=other / "deep/inside"))
    assert message.startswith(f"Project: {other}\n")
    assert "deep/inside/bad.py:1" in message


@pytest.mark.parametrize("command", ["build", "test", "edit --headless"])
def test_only_init_adds_the_addon(command, other):
    before = snapshot(other)
    assert "init" in complaint(nyuron(*command.split(), cwd=other))
    assert snapshot(other) == before


def test_outside_any_project_only_nyuron_has_one_of_its_own(tmp_path):
    assert "no project.godot" in complaint(run([*PYTHONSCRIPT, "build"], cwd=tmp_path))
    assert succeeded(nyuron("build", cwd=tmp_path)).stderr.startswith(f"Project: {ROOT}\n")


def test_play_in_another_project_is_that_projects(other):
    assert f"{other} has no main scene" in complaint(nyuron("play", cwd=other))
    assert f"{other} has no scene lost.tscn" in complaint(nyuron("play", "lost.tscn", cwd=other))
