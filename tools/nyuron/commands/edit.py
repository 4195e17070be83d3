"""`nyuron edit`: the Godot editor."""

import argparse

from nyuron.cli import Subparsers
from nyuron.project import project_dir
from pythonscript.toolchain import SetupError, find_engine, prepare
from pythonscript.toolchain.launch import has_display, run_in_foreground


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("edit", help="open the Godot editor; further arguments go to it")
    parser.set_defaults(run=run, passed_on=[])


def run(args: argparse.Namespace) -> int:
    if not has_display() and not {"--headless", "--help", "-h"} & set(args.passed_on):
        raise SetupError("The editor needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set.")
    project = project_dir()
    prepare(project)
    return run_in_foreground([find_engine(), "--editor", "--path", project, *args.passed_on])
