"""Finding the hub, and leaving it as it was when anything goes wrong."""

import itertools
import shutil
import sys
from pathlib import Path

import pytest

from games.hub.hubs import EVERYTHING, GAME, SCENE, contents, edit, install, put, text_of, uninstall
from nyuron.cli import main
from nyuron.hub.locate import find_hub
from nyuron.project import project_dir
from pythonscript.toolchain import SetupError
from support.files import ROOT
from support.processes import run

MANIFEST = ".nyuron-install/manifest.json"


def test_the_folder_its_project_file_or_the_repository_root_names_the_hub(hub):
    put(hub.parent, "prototype/project.godot", "config_version=5")
    for given in (hub, hub / "project.godot", hub.parent, hub.parent.parent):
        assert find_hub(given) == hub.resolve()


def test_two_hubs_are_listed_and_neither_is_chosen(hub):
    shutil.copytree(hub, hub.with_name("copia"))
    with pytest.raises(SetupError, match=r"(?s)copia.*nyuron$"):
        find_hub(hub.parent)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda hub: edit(hub, "project.godot", "config_version=5", "config_version=4"), "Godot 3"),
        (lambda hub: (hub / "project.godot").unlink(), "not a Godot project"),
        (lambda hub: shutil.rmtree(hub), "does not exist"),
        (lambda hub: hub.chmod(0o555), "read-only"),
    ],
)
@pytest.mark.parametrize("command", ["install", "uninstall"])
def test_the_commands_refuse_what_is_not_a_writable_godot_4_project(hub, capsys, command, spoil, words):
    spoil(hub)
    before = contents(hub.parent)
    assert main([command, str(hub)]) == 1
    assert words in capsys.readouterr().err
    assert contents(hub.parent) == before


def test_it_does_not_install_into_its_own_project():
    with pytest.raises(SetupError, match="own Python sources"):
        install(project_dir(), dry_run=True)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda hub: (hub / GAME / "scripts").chmod(0o555), "scripts is read-only"),
        (lambda hub: (hub / SCENE).chmod(0o444), "Main.tscn is read-only"),
        (lambda hub: put(hub, "assets", ""), "a folder must go there"),
        (lambda hub: (hub / "assets/notes/do.wav").mkdir(parents=True), "a file must go there"),
        (lambda hub: (hub / "assets").symlink_to(hub.parent), "is a link"),
        (lambda hub: edit(hub, "project.godot", "TransitionBlocks", "Minigames"), "named Minigames"),
        (lambda hub: edit(hub, "project.godot", "res://scripts/Score", "uid://gone"), "none of its files"),
    ],
)
def test_an_obstacle_is_named_before_anything_changes(hub, spoil, words):
    spoil(hub)
    before = contents(hub.parent)
    with pytest.raises(SetupError, match=words):
        install(hub, **EVERYTHING)
    assert contents(hub.parent) == before


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda hub: put(hub, MANIFEST, "<<<<<<< HEAD"), "cannot be read"),
        (lambda hub: put(hub, MANIFEST, "[]"), "cannot be read"),
        (lambda hub: (hub / MANIFEST).unlink(), "it is missing"),
        (lambda hub: edit(hub, MANIFEST, '"format": 2', '"format": 3'), "newer version"),
        (lambda hub: edit(hub, MANIFEST, "assets/notes/do.wav", "../do.wav"), "outside the project"),
        (lambda hub: (hub / f".nyuron-install/backup/{SCENE}.orig").unlink(), "cannot be restored"),
    ],
)
@pytest.mark.parametrize("action", [install, uninstall])
def test_a_damaged_record_changes_nothing(hub, action, spoil, words):
    install(hub)
    spoil(hub)
    before = contents(hub)
    with pytest.raises(SetupError, match=words):
        action(hub)
    assert contents(hub) == before


@pytest.mark.parametrize("action", [lambda hub: install(hub, **EVERYTHING), uninstall])
def test_a_failure_at_any_step_leaves_the_hub_as_it_was(hub, monkeypatch, action):
    install(hub)
    before = contents(hub)
    steps_left = 0

    def failing(real):
        def step(path, *arguments, **options):
            nonlocal steps_left
            steps_left -= hub in path.parents
            if steps_left == 0 and hub in path.parents:
                raise OSError(28, "No space left on device")
            return real(path, *arguments, **options)

        return step

    for name in ("write_bytes", "replace", "unlink"):
        monkeypatch.setattr(Path, name, failing(getattr(Path, name)))
    for failures in itertools.count():
        steps_left = failures + 1
        try:
            action(hub)
            break
        except SetupError as error:
            assert "No space left" in str(error)
            assert contents(hub) == before
    assert failures > 15


KILLED_INSTALL = """
import os, sys
from pathlib import Path
from games.hub.hubs import EVERYTHING, install

hub, last = Path(sys.argv[1]), sys.argv[2]
replace = Path.replace

def replace_then_die(path, target):
    replace(path, target)
    if target.name == last:
        os._exit(9)

Path.replace = replace_then_die
install(hub, **EVERYTHING)
"""


@pytest.mark.parametrize("last", ["journal.json", "manifest.json", "Main.tscn", "project.godot"])
def test_a_killed_install_is_undone_by_the_next_run(hub, last):
    before = contents(hub)
    command = [sys.executable, "-P", "-c", KILLED_INSTALL, hub, last]
    assert run(command, PYTHONPATH=ROOT / "tests").returncode == 9
    with pytest.raises(SetupError, match="interrupted"):
        install(hub, dry_run=True)
    uninstall(hub)
    assert contents(hub) == before
    install(hub)
    assert text_of(hub, f"{GAME}/scripts/Crab.gd").endswith("# ours\n")
