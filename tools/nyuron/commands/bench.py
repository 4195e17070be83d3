"""`nyuron bench`: the benchmarks, as one Markdown table."""

import argparse
import sys

from nyuron.cli import Subparsers
from nyuron.project import project_dir
from pythonscript.toolchain import SetupError


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("bench", help="measure speed, memory and size against their targets")
    parser.add_argument(
        "groups",
        metavar="GROUP",
        nargs="*",
        help="natural, held_out, compiled, cpython, start, memory, flashes, frames, compile or pack"
        " (default: all)",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    project = project_dir()
    if not (project / "benchmarks").is_dir():
        raise SetupError("The benchmarks are not in the installed package. Use `./run bench` in a checkout.")
    sys.path.append(str(project))
    from benchmarks import suite

    return suite.run(args.groups)
