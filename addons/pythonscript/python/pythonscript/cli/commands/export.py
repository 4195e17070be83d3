"""`export`: the game for a phone, a desktop or the web."""

import argparse
import sys
from pathlib import Path

from pythonscript.cli.program import Subparsers
from pythonscript.cli.projects import chosen_project
from pythonscript.export.platforms import PLATFORMS


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("export", help="export the game, with its Python compiled to GDScript")
    parser.add_argument("platform", type=str.lower, choices=PLATFORMS)
    parser.add_argument(
        "out",
        metavar="OUT",
        nargs="?",
        type=Path,
        help="default: the preset's export path; ending in .pck: the data pack alone",
    )
    parser.add_argument("--allow-errors", action="store_true", help="keep an export that logged errors")
    parser.add_argument("--debug", action="store_true", help="use the debug template, and its signing key")
    parser.add_argument("--project", metavar="DIR", type=Path, help="default: the project you are in")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from pythonscript.compiler import Refused
    from pythonscript.export import export

    try:
        project = chosen_project(args, args.project)
        out = export(project, args.platform, args.out, debug=args.debug, allow_errors=args.allow_errors)
    except Refused as refused:
        print(*refused.refusals, f"{args.program.name}: nothing was exported.", sep="\n", file=sys.stderr)
        return 1
    print(f"Exported {args.out or out}")
    return 0
