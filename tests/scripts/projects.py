"""Small projects, run in an engine of their own."""

import os
import shutil
import subprocess
from pathlib import Path
from textwrap import dedent

from pythonscript.toolchain import find_engine

ADDON = Path(__file__).parents[2] / "addons" / "pythonscript"

SCENE = """[gd_scene format=3]
[ext_resource type="Script" path="res://{script}" id="1"]
[node name="Main" type="Node"]
script = ExtResource("1")
"""


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(dedent(text), encoding="utf-8")


def add_built_addon(folder):
    """As `init` leaves it, without the seconds that an import takes."""
    for part in ("bin", "python"):
        shutil.copytree(ADDON / part, folder / "addons/pythonscript" / part, dirs_exist_ok=True)
    write(folder, {".godot/extension_list.cfg": "res://addons/pythonscript/bin/pythonscript.gdextension\n"})


def make_project(folder, files, settings=""):
    main = "main.gd" if "main.gd" in files else "main.py"
    project = f'config_version=5\n[application]\nrun/main_scene="res://main.tscn"\n{dedent(settings)}'
    write(folder, {"project.godot": project, "main.tscn": SCENE.format(script=main), **files})
    add_built_addon(folder)
    return folder


def command(project, *options):
    return [find_engine(), "--headless", "--no-header", "--path", project, *options]


def run(project, *options, env=None):
    """The finished process, with both its streams in `stdout`."""
    return subprocess.run(
        command(project, "--fixed-fps", "60", *options),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        env=os.environ | (env or {}),
        timeout=120,
    )
