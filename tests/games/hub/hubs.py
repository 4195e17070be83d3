"""Copies of the stand-in hub, and a small game to install where the real one is not the point."""

import shutil
from pathlib import Path

from nyuron.hub import installer
from nyuron.hub.manifest import Options
from support.files import write

STAND_IN = Path(__file__).parent / "stand_in"
GAME = "minigames/nyuron_color"
SCENE = f"{GAME}/scenes/Main.tscn"
SMALL_GAME = {
    SCENE: (
        '[gd_scene format=3 uid="uid://ourscene"]\n'
        f'[ext_resource type="Script" uid="uid://ourmain" path="res://{GAME}/scripts/main.gd" id="1"]\n'
        f'[ext_resource type="Script" path="res://{GAME}/scripts/crab.gd" id="2"]\n'
    ),
    f"{GAME}/scripts/main.gd": (
        'const Crab = preload("crab.gd")\n'
        'const Text = preload("res://pythonscript_support/text.gd")\n'
        'const MENU = "res://scenes/main_menu.tscn"\n'
        'var note = load("res://assets/notes/%s.wav" % "do")\n'
    ),
    f"{GAME}/scripts/main.gd.uid": "uid://ourmain\n",
    f"{GAME}/scripts/crab.gd": "extends Area2D # ours\n",
    "pythonscript_support/text.gd": 'const Errors = preload("errors.gd")\n',
    "pythonscript_support/errors.gd": "",
    "pythonscript_support/unused.gd": "",
    "assets/notes/do.wav": "sound",
    "assets/notes/do.wav.import": '[remap]\nuid="uid://ourdo"\n',
    "scenes/main_menu.tscn": "our menu",
    "project.godot": "our settings",
    "scripts_py/score_manager.gd": "extends Node # ours\n",
    "minigames/memory/minigames.gd": "extends Node\n",
    "config/games/memory.cfg": "[shared]\n",
}
SMALL_SOURCES = {
    SCENE: SMALL_GAME[SCENE].replace(".gd", ".py"),
    f"{GAME}/scripts/main.py": "from scripts_py import shared\n",
    f"{GAME}/scripts/crab.py": "",
    "scripts_py/shared.py": "",
    "scripts_py/score_manager.py": "",
    "minigames/memory/minigames.py": "",
    "config/games/memory.cfg": "[shared]\n",
    "addons/pythonscript/plugin.cfg": "[plugin]\n",
    "addons/pythonscript/python/godot/__init__.py": "import godot\n",
}
EVERYTHING = {"score_manager": True, "memory_games": True}


def copy_stand_in(folder):
    return Path(shutil.copytree(STAND_IN, folder / "Mi repo ñ" / "nyuron"))


def install(hub, game=None, *, dry_run=False, **options):
    """`game` is the files to draw on. With none given, they are the small game's, as source or not."""

    def build(source):
        files = game or (SMALL_SOURCES if source else SMALL_GAME)
        return {name: data if isinstance(data, bytes) else data.encode() for name, data in files.items()}

    installer.install(hub, Options(**options), build, dry_run=dry_run)


def uninstall(hub, *, dry_run=False):
    installer.uninstall(hub, dry_run=dry_run)


def contents(root, *, without=None):
    """Every file's bytes, and None for every folder."""
    paths = {path.relative_to(root).as_posix(): path for path in root.rglob("*")}
    return {
        name: path.read_bytes() if path.is_file() else None
        for name, path in paths.items()
        if name.split("/")[0] != without
    }


def put(root, name, text):
    write(root, {name: text})


def text_of(root, name):
    return (root / name).read_bytes().decode()


def edit(root, name, old, new):
    assert old in text_of(root, name)
    put(root, name, text_of(root, name).replace(old, new))
