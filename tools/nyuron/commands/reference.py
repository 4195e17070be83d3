"""`nyuron reference`: regenerates the memory games' options reference."""

import argparse
import sys

from nyuron.cli import Subparsers
from nyuron.project import project_dir

PAGE = "docs/memory-options.md"


def register(subparsers: Subparsers) -> None:
    subparsers.add_parser("reference", help=f"regenerate {PAGE}").set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    sys.path.insert(0, str(project_dir()))  # The games are scripts of the project, not an installed package.
    from nyuron.options_reference import page

    (project_dir() / PAGE).write_text(page(), encoding="utf-8", newline="\n")
    print(PAGE)
    return 0
