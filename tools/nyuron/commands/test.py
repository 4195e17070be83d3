"""`nyuron test`: the addon's `test`, which an installed package cannot run on itself."""

import argparse
from pathlib import Path

from nyuron.cli import Subparsers
from nyuron.project import project_dir
from pythonscript.cli.commands import test
from pythonscript.toolchain import SetupError
from pythonscript.toolchain.project_file import enclosing_project


def register(subparsers: Subparsers) -> None:
    test.register(subparsers)
    subparsers.choices["test"].set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    if enclosing_project(Path.cwd()) is None and not (project_dir() / "tests").is_dir():
        raise SetupError("An installed package has no tests. Use ./run test in a clone of the repository.")
    return test.run(args)
