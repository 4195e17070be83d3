"""`nyuron conformance`: another Python compiler's tests, on both runtimes."""

import argparse
import importlib
import sys

from nyuron.cli import Subparsers
from nyuron.project import project_dir
from pythonscript.toolchain import SetupError


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "conformance", help="download mypyc's tests, and run them on both runtimes"
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    tests = project_dir() / "tests"
    if not tests.is_dir():
        raise SetupError("The tests are not in the installed package. Use `./run conformance` in a checkout.")
    sys.path.append(str(tests))
    status: int = importlib.import_module("differential.mypyc_suite").run()
    return status
