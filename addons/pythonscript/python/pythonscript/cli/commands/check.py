"""`check`: everything that the compiler would refuse, and warnings about what it would not."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from pythonscript.cli.program import Subparsers
from pythonscript.cli.projects import chosen_project


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("check", help="list everything that the compiler would refuse")
    parser.add_argument(
        "project", nargs="?", type=Path, metavar="DIR", help="default: the project you are in"
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from pythonscript.compiler import translate

    translation = translate(chosen_project(args, args.project))
    for warning in translation.warnings:
        print(warning, file=sys.stderr)
    if translation.refusals:
        return report(translation.refusals)
    print("Everything compiles.")
    return 0


def report(refusals: Sequence[object]) -> int:
    print(*refusals, sep="\n", file=sys.stderr)
    print(f"{len(refusals)} {'refusal' if len(refusals) == 1 else 'refusals'}.", file=sys.stderr)
    return 1
