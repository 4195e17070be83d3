"""`nyuron compile`: a project as pure GDScript."""

import argparse
from pathlib import Path

from nyuron.cli import Subparsers
from nyuron.commands.check import report


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("compile", help="write a project as a pure GDScript project")
    parser.add_argument(
        "project", type=Path, metavar="DIR", help="a Godot project, with or without the addon"
    )
    parser.add_argument("out", type=Path, metavar="OUT", help="a new or empty folder, or an earlier output")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from pythonscript.compiler import Refused, compile_project

    try:
        compile_project(args.project, args.out)
    except Refused as refused:
        return report(refused.refusals)
    print(f"Wrote {args.out}.")
    return 0
