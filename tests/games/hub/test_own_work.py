"""What the hub's owner has built on an install goes on working after an upgrade or an uninstall."""

import pytest

from games.hub.hubs import GAME, SMALL_GAME, contents, install, put, text_of, uninstall

ADDON = "addons/pythonscript"
OWN = "scripts/shop.py"


def has_the_addon(hub):
    is_enabled = f"res://{ADDON}/plugin.cfg" in text_of(hub, "project.godot")
    assert is_enabled == (hub / ADDON).exists()
    return is_enabled


@pytest.mark.parametrize("then", [install, uninstall])
@pytest.mark.parametrize(
    "script",
    [
        "from godot import Node, exposed\n",
        "\ufeffimport math, godot as gd\r\n",
        "from godot.globals import ScoreManager\n",
    ],
)
def test_the_addon_stays_while_the_hubs_own_python_needs_it(hub, capsys, then, script):
    before = contents(hub)
    install(hub, source=True)
    addon = contents(hub / ADDON)
    put(hub, OWN, script)
    for _ in range(2):
        capsys.readouterr()
        then(hub)
        assert (
            f"{ADDON} stays, because the hub's own Python scripts need it: {OWN}." in capsys.readouterr().out
        )
        assert has_the_addon(hub) and contents(hub / ADDON) == addon
        assert (hub / GAME / "scripts/main.gd").exists() and not (hub / GAME / "scripts/main.py").exists()
    (hub / OWN).unlink()
    then(hub)
    assert not has_the_addon(hub)
    uninstall(hub)
    assert contents(hub) == before


def test_python_that_is_no_script_does_not_hold_the_addon(hub):
    put(hub, "tools/resize_art.py", "import sys\n")
    before = contents(hub)
    install(hub, source=True)
    uninstall(hub)
    assert contents(hub) == before


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (OWN, "from scripts_py.shared import thing\n"),
        (OWN, "import scripts_py.shared\n"),
        (f"{GAME}/scripts/hat.py", "from .crab import Crab\n"),
        (f"{GAME}/hats/hat.py", "from ..scripts import (\n    crab,\n)\n"),
        ("scenes/shop.tscn", '[ext_resource type="Script" path="res://scripts_py/shared.py" id="1"]'),
    ],
)
def test_the_games_stay_in_python_while_the_hub_uses_their_modules(hub, capsys, name, text):
    install(hub, source=True)
    put(hub, name, text)
    installed = contents(hub)
    install(hub)
    assert f"the hub's own files use their .py modules: {name}." in capsys.readouterr().out
    assert contents(hub) == installed
    (hub / name).unlink()
    install(hub)
    assert (hub / GAME / "scripts/main.gd").exists() and not has_the_addon(hub)


def test_an_installed_file_that_the_hub_uses_stays_or_is_named(hub, capsys):
    theme = f"{GAME}/assets/theme.tres"
    game = SMALL_GAME | {theme: "[gd_resource]\n"}
    install(hub, game)
    put(hub, "scenes/shop.tscn", f'[ext_resource type="Theme" path="res://{theme}" id="1"]')
    install(hub, game, keep_scene=True)
    assert (hub / theme).exists()
    capsys.readouterr()
    uninstall(hub)
    assert f"{theme} is removed, but is still used by scenes/shop.tscn." in capsys.readouterr().out
