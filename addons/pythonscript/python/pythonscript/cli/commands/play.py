"""`play`: the project's game, on either runtime."""

import argparse
from pathlib import Path

from pythonscript.cli.program import Subparsers
from pythonscript.cli.projects import chosen_project, require_addon
from pythonscript.export import compiled_copy
from pythonscript.toolchain import BuildError, SetupError, find_engine, prepare
from pythonscript.toolchain.launch import has_display, run_in_foreground, throwaway_user_data
from pythonscript.toolchain.progress import say
from pythonscript.toolchain.project_file import open_project

FRAMES_A_SECOND = 60
# A fixed step does not wait for the clock.
WITHOUT_WINDOW = ("--headless", "--fixed-fps", str(FRAMES_A_SECOND))
UNWATCHED_SECONDS = 10


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("play", help="play the game")
    parser.add_argument("scene", metavar="SCENE", nargs="?", help="a scene's file (default: the main scene)")
    parser.add_argument("--compiled", action="store_true", help="run the GDScript that ships, not the Python")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    return play_scene(chosen_project(args), args.scene, compiled=args.compiled)


def play_scene(project: Path, scene: str | None, *, compiled: bool) -> int:
    if scene is None and not open_project(project).get_string("application", "run/main_scene"):
        raise SetupError(f"{project} has no main scene. Name the scene to play.")
    scenes = [] if scene is None else [_resource_path(project, scene)]
    folder = runnable_project(project, compiled=compiled)
    command: list[str | Path] = [find_engine(), "--path", folder, *scenes]
    if has_display():
        return run_in_foreground(command)
    say(f"There is no display, so the game runs without a window, for {UNWATCHED_SECONDS} s of game time.")
    command += [*WITHOUT_WINDOW, "--quit-after", str(UNWATCHED_SECONDS * FRAMES_A_SECOND)]
    with throwaway_user_data() as environment:
        return run_in_foreground(command, env=environment)


def _resource_path(project: Path, scene: str) -> str:
    """By its place in the project, which is the same in the compiled copy."""
    root = project.resolve()
    file = (root / scene.removeprefix("res://") if scene.startswith("res://") else Path(scene)).resolve()
    if not file.is_file() or not file.is_relative_to(root):
        raise SetupError(f"{project} has no scene {scene}.")
    return f"res://{file.relative_to(root).as_posix()}"


def runnable_project(project: Path, *, compiled: bool) -> Path:
    """The folder for the engine to run: the project made ready, or its compiled copy."""
    if not compiled:
        try:
            prepare(require_addon(project))
        except BuildError as error:
            say(f"{error}\nPlaying the compiled game instead, which needs no extension.")
        else:
            return project
    return compiled_copy(project)
