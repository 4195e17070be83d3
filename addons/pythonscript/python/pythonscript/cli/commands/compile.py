"""`compile`: a project as pure GDScript."""

import argparse
from pathlib import Path

from pythonscript.cli.commands.check import report
from pythonscript.cli.program import Subparsers
from pythonscript.cli.projects import chosen_project


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("compile", help="write a project as a pure GDScript project")
    parser.add_argument(
        "project", nargs="?", type=Path, metavar="DIR", help="default: the project you are in"
    )
    parser.add_argument("out", type=Path, metavar="OUT", help="a new or empty folder, or an earlier output")
    parser.add_argument("--debug", action="store_true", help="report integers that pass 64 bits; slower")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from pythonscript.compiler import Refused, compile_project

    try:
        compile_project(chosen_project(args, args.project), args.out, debug=args.debug)
    except Refused as refused:
        return report(refused.refusals)
    print(f"Wrote {args.out}.")
    return 0
