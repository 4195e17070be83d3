"""`init`: a new project in Python, or Python for one that exists."""

import argparse
import sys
from pathlib import Path

from pythonscript.bootstrap import own_python
from pythonscript.cli.program import Subparsers
from pythonscript.cli.projects import selected
from pythonscript.toolchain import prepare
from pythonscript.toolchain.launch import RUN, run_in_foreground
from pythonscript.toolchain.new_project import init_project, project_folder
from pythonscript.toolchain.progress import say

_STOPPED = 128


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("init", help="make a project, or add Python to one, or upgrade its addon")
    parser.add_argument(
        "project", metavar="DIR", type=Path, help="a new or empty folder, a project's, or its project.godot"
    )
    parser.add_argument(
        "--no-venv", action="store_true", help="use this Python's packages until the project's `run` is used"
    )
    parser.set_defaults(run=run, validate=lambda args: project_folder(args.project))


def run(args: argparse.Namespace) -> int:
    project = selected(args, project_folder(args.project))
    launcher = init_project(project)
    if not args.no_venv:
        status = run_in_foreground([sys.executable, launcher, "build"], cwd=project)
        if status > _STOPPED or (status and own_python(project)):
            return status
    command = RUN.replace("run", launcher.name)
    if args.no_venv or not own_python(project):
        prepare(project)
        print(f"{project} is ready.")
    if not own_python(project):
        say(f"Until `{command} build` has made its own environment, it uses the packages of {sys.executable}")
    print(f"In that folder, `{command} edit` opens the editor, and `{command} test` runs the tests.")
    return 0
