"""Small projects, run in an engine of their own."""

import shutil
from textwrap import dedent

from pythonscript.toolchain import find_engine
from support import processes
from support.files import ROOT, write

ADDON = ROOT / "addons" / "pythonscript"

SCENE = """[gd_scene format=3]
[ext_resource type="Script" path="res://{script}" id="1"]
[node name="Main" type="Node"]
script = ExtResource("1")
"""


def add_built_addon(folder):
    """As `init` leaves it, without the seconds that an import takes."""
    for part in ("bin", "python"):
        shutil.copytree(ADDON / part, folder / "addons/pythonscript" / part, dirs_exist_ok=True)
    write(folder, {".godot/extension_list.cfg": "res://addons/pythonscript/bin/pythonscript.gdextension\n"})


def make_project(folder, files, settings=""):
    main = "main.gd" if "main.gd" in files else "main.py"
    project = f'config_version=5\n[application]\nrun/main_scene="res://main.tscn"\n{dedent(settings)}'
    write(folder, {"project.godot": project, "main.tscn": SCENE.format(script=main)})
    write(folder, {name: dedent(text) for name, text in files.items()})
    add_built_addon(folder)
    return folder


def command(project, *options):
    return [find_engine(), "--headless", "--no-header", "--path", project, *options]


def run(project, *options, **variables):
    """The finished process, with both its streams in `stdout`."""
    return processes.run(
        command(project, "--fixed-fps", "60", *options), merged=True, timeout=120, **variables
    )
