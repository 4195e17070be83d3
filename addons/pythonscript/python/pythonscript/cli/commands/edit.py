"""`edit`: the Godot editor."""

import argparse

from pythonscript.cli.program import Subparsers
from pythonscript.cli.projects import chosen_project, require_addon
from pythonscript.toolchain import SetupError, find_engine, prepare
from pythonscript.toolchain.launch import has_display, run_in_foreground
from pythonscript.toolchain.progress import say
from pythonscript.toolchain.version import declared_version, engine_version


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("edit", help="open the Godot editor; further arguments go to it")
    parser.set_defaults(run=run, passed_on=[])


def run(args: argparse.Namespace) -> int:
    if not has_display() and not {"--headless", "--help", "-h"} & set(args.passed_on):
        raise SetupError("The editor needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set.")
    project = require_addon(chosen_project(args))
    prepare(project)
    version, declared = engine_version(find_engine()), declared_version(project)
    if declared and declared[:2] != version[:2]:
        say(
            f"This project is for Godot {declared}, and the editor will mark it as one for {version}. "
            f"To use a Godot {declared} instead, add --godot PATH."
        )
    return run_in_foreground([find_engine(), "--editor", "--path", project, *args.passed_on])
