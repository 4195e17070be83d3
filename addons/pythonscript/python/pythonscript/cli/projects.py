"""Which project a command acts on."""

import argparse
from pathlib import Path

from pythonscript.toolchain import SetupError
from pythonscript.toolchain.addon import has_addon
from pythonscript.toolchain.engine import remember_engine, select_project
from pythonscript.toolchain.progress import say
from pythonscript.toolchain.project_file import NAME, enclosing_project, open_project


def chosen_project(args: argparse.Namespace, named: Path | None = None) -> Path:
    """The project that the user named, or else the one that holds the current folder."""
    if named is not None:
        return selected(args, open_project(named).path.parent)
    project = enclosing_project(Path.cwd())
    if project is None and args.program.home is None:
        raise SetupError(
            f"There is no {NAME} in {Path.cwd()} or above it. "
            "Go to a project's folder, or make one with `init DIR`."
        )
    return announced(args, project or args.program.home())


def announced(args: argparse.Namespace, project: Path) -> Path:
    open_project(project)
    say(f"Project: {project}")
    return selected(args, project)


def selected(args: argparse.Namespace, project: Path) -> Path:
    """From here on, the engine is the one for this project."""
    select_project(project)
    if args.godot is not None:
        remember_engine(args.godot)
    return project


def require_addon(project: Path) -> Path:
    """Only `init` adds files to a project."""
    if not has_addon(project):
        raise SetupError(f'{project} does not have Python yet. This command adds it: init "{project}"')
    return project
