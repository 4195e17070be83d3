"""`which`: an engine binary's path."""

import argparse
from pathlib import Path

from pythonscript.cli.program import Subparsers
from pythonscript.cli.projects import selected
from pythonscript.toolchain import find_engine
from pythonscript.toolchain.project_file import enclosing_project


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("which", help="print the path of the editor or of an export template")
    parser.add_argument("kind", nargs="?", default="editor", choices=["editor", "release", "debug"])
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    if enclosing_project(Path.cwd()) is None and args.program.home is not None:
        selected(args, args.program.home())
    print(find_engine(args.kind))
    return 0
