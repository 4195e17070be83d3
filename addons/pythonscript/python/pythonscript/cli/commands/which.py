"""`which`: an engine binary's path."""

import argparse

from pythonscript.cli.program import Subparsers
from pythonscript.toolchain import find_engine


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("which", help="print the path of the editor or of an export template")
    parser.add_argument("kind", nargs="?", default="editor", choices=["editor", "release", "debug"])
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    print(find_engine(args.kind))
    return 0
