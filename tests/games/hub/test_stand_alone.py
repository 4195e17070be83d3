"""A hub with Python in it needs no Nyuron, and what makes it so goes again with the addon."""

import os
import sys

import pytest

from games.hub.hubs import contents, install, put, text_of, uninstall
from support.files import ROOT
from support.processes import NO_DISPLAY, commit_all, nyuron, run, succeeded

ITS_OWN = {"run", "run.cmd", "requirements.txt", "pytest.ini", "mypy.ini", "tests/test_main_scene.py"}
CRABS = """import pytest

pytestmark = pytest.mark.both_runtimes


async def test_the_crab_game_opens(engine):
    game = await engine.load_scene("res://minigames/nyuron_color/scenes/Main.tscn")
    await engine.frames(5)
    assert game.sequence == []
"""


@pytest.mark.parametrize("keep_scene", [False, True])
def test_its_own_files_come_and_go_with_the_addon(hub, keep_scene):
    before = contents(hub)
    install(hub, source=True, keep_scene=keep_scene)
    assert contents(hub).keys() >= ITS_OWN and os.access(hub / "run", os.X_OK)
    for made in (
        ".venv/pythonscript-made",
        ".pytest_cache/v/x",
        "addons/pythonscript/bin/libpythonscript.dll",
    ):
        put(hub, made, "")
    install(hub, keep_scene=keep_scene)
    assert not contents(hub).keys() & {*ITS_OWN, ".venv", "addons"}
    uninstall(hub)
    assert contents(hub) == before


def test_the_hubs_dependency_list_survives_an_upgrade_and_stays_while_its_python_does(hub):
    install(hub, source=True)
    put(hub, "requirements.txt", "polib\n")
    put(hub, ".venv/pythonscript-made", "")
    install(hub, source=True)
    put(hub, "scripts/shop.py", "from godot import Node\n")
    uninstall(hub)
    assert text_of(hub, "requirements.txt") == "polib\n"
    assert contents(hub).keys() >= {*ITS_OWN, ".venv"} and not (hub / ".nyuron-edits").exists()


def test_what_the_hub_had_of_its_own_is_untouched(hub):
    for name in ("run", "requirements.txt", "tests/mine.gd", ".venv/pyvenv.cfg"):
        put(hub, name, "mine")
    before = contents(hub)
    install(hub, source=True)
    assert (hub / "run-python").is_file() and not (hub / "tests/.gdignore").exists()
    assert {text_of(hub, name) for name in ("run", "requirements.txt")} == {"mine"}
    uninstall(hub)
    assert contents(hub) == before


def test_a_clone_tests_itself_and_uninstalls_byte_for_byte(hub, tmp_path):
    put(hub, ".gitignore", ".godot/\n")
    before = contents(hub)
    succeeded(nyuron("install", hub, "--source", "--keep-scene"))
    put(hub, "tests/test_crabs.py", CRABS)
    clone = tmp_path / "clone"
    succeeded(run(["git", "clone", commit_all(hub), clone]))
    result = succeeded(run([f"{sys.base_prefix}/bin/python3", "run", "test"], cwd=clone, **NO_DISPLAY))
    assert result.stdout.count("2 passed") == 2
    assert str(ROOT) not in text_of(clone, "addons/pythonscript/bin/python.cfg")
    for file in (clone / "tests").rglob("test_crabs.*"):
        file.unlink()
    uninstall(clone)
    after = {
        name: data for name, data in contents(clone, without=".godot").items() if name.split("/")[0] != ".git"
    }
    assert after == before
