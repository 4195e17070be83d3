"""`nyuron test`: pytest, whose plugin moves it into the engine."""

import argparse
import sys

from nyuron.cli import Subparsers
from nyuron.project import project_dir
from pythonscript.toolchain import SetupError, prepare
from pythonscript.toolchain.launch import run_in_foreground


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("test", help="run the tests in the engine; further arguments go to pytest")
    parser.set_defaults(run=run, passed_on=[])


def run(args: argparse.Namespace) -> int:
    project = project_dir()
    if not (project / "tests").is_dir():
        raise SetupError("An installed package has no tests. Use ./run test in a clone of the repository.")
    prepare(project)
    return run_in_foreground([sys.executable, "-m", "pytest", *args.passed_on], cwd=project)
