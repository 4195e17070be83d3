"""`test`: pytest, whose plugin moves it into the engine."""

import argparse
import sys

from pythonscript.cli.program import Subparsers
from pythonscript.cli.projects import chosen_project, require_addon
from pythonscript.toolchain import prepare
from pythonscript.toolchain.launch import run_in_foreground


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("test", help="run the tests in the engine; further arguments go to pytest")
    parser.set_defaults(run=run, passed_on=[])


def run(args: argparse.Namespace) -> int:
    project = require_addon(chosen_project(args))
    prepare(project)
    return run_in_foreground([sys.executable, "-m", "pytest", *args.passed_on], cwd=project)
