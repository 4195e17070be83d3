"""`nyuron build`: the set-up that other commands do first, by itself."""

import argparse

from nyuron.cli import Subparsers
from nyuron.project import project_dir
from pythonscript.toolchain import prepare


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("build", help="get the engine, build the extension and import the project")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    project = project_dir()
    prepare(project)
    print(f"{project} is ready.")
    return 0
