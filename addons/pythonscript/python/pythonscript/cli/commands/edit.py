"""`edit`: the Godot editor."""

import argparse

from pythonscript.cli.program import Subparsers
from pythonscript.cli.projects import chosen_project, require_addon
from pythonscript.toolchain import SetupError, find_engine, prepare
from pythonscript.toolchain.launch import has_display, run_in_foreground


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("edit", help="open the Godot editor; further arguments go to it")
    parser.set_defaults(run=run, passed_on=[])


def run(args: argparse.Namespace) -> int:
    if not has_display() and not {"--headless", "--help", "-h"} & set(args.passed_on):
        raise SetupError("The editor needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set.")
    project = require_addon(chosen_project(args))
    prepare(project)
    return run_in_foreground([find_engine(), "--editor", "--path", project, *args.passed_on])
