"""`nyuron check`: everything that the compiler would refuse."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from nyuron.cli import Subparsers
from nyuron.project import project_dir


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("check", help="list everything that the compiler would refuse")
    parser.add_argument("project", nargs="?", type=Path, metavar="DIR", help="default: this project")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from pythonscript.compiler import check_project

    refusals = check_project(args.project or project_dir())
    if refusals:
        return report(refusals)
    print("Everything compiles.")
    return 0


def report(refusals: Sequence[object]) -> int:
    print(*refusals, sep="\n", file=sys.stderr)
    print(f"{len(refusals)} {'refusal' if len(refusals) == 1 else 'refusals'}.", file=sys.stderr)
    return 1
