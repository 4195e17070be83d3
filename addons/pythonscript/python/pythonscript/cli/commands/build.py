"""`build`: the set-up that other commands do first, by itself."""

import argparse

from pythonscript.cli.program import Subparsers
from pythonscript.cli.projects import chosen_project, require_addon
from pythonscript.toolchain import prepare


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("build", help="get the engine, build the extension and import the project")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    project = require_addon(chosen_project(args))
    prepare(project)
    print(f"{project} is ready.")
    return 0
