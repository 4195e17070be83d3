"""`godot`: the engine itself, with Python ready."""

import argparse
import itertools
from pathlib import Path

from pythonscript.cli.program import Subparsers
from pythonscript.cli.projects import chosen_project, selected
from pythonscript.toolchain import find_engine, prepare
from pythonscript.toolchain.addon import has_addon
from pythonscript.toolchain.launch import run_in_foreground
from pythonscript.toolchain.project_file import NAME


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "godot", help="run the engine with these arguments, on this project unless --path is given"
    )
    parser.set_defaults(run=run, passed_on=[])


def named_project(arguments: list[str]) -> Path | None:
    """The project or pack that the engine's own arguments choose. Those after `--` are the game's."""
    own = list(itertools.takewhile(lambda argument: argument not in ("--", "++"), arguments))
    for previous, argument in itertools.pairwise(["", *own]):
        if previous in ("--path", "--main-pack"):
            return Path(argument)
        if Path(argument).name == "project.godot":
            return Path(argument).parent
    return None


def run(args: argparse.Namespace) -> int:
    arguments = args.passed_on
    project = named_project(arguments)
    if project is None:
        project = chosen_project(args)
        arguments = ["--path", project, *arguments]
    elif (project / NAME).is_file():
        selected(args, project)
    if has_addon(project):  # A project without the addon is left as it is.
        prepare(project)
    return run_in_foreground([find_engine(), *arguments])
