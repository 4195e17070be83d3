"""`init`: Python for another Godot project."""

import argparse
import sys
from pathlib import Path

from pythonscript.cli.program import Subparsers
from pythonscript.toolchain.new_project import init_project


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("init", help="add the Python addon to another Godot project, ready to run")
    parser.add_argument("project", metavar="DIR", type=Path, help="the project's folder or its project.godot")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    project = init_project(args.project)
    print(f"{project} is ready: open it in Godot, and attach a .py script to a node.")
    print(f"Its scripts, pytest and mypy use the packages of {sys.executable}")
    return 0
