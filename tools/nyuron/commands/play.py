"""`nyuron play`: a game or the menu, on either runtime. In another project, that project."""

import argparse
import contextlib
from pathlib import Path

from nyuron.cli import Subparsers
from nyuron.project import project_dir
from pythonscript.cli.commands.play import WITHOUT_WINDOW, play_scene, runnable_project
from pythonscript.cli.projects import announced
from pythonscript.toolchain import SetupError, find_engine
from pythonscript.toolchain.launch import has_display, run_in_foreground, throwaway_user_data
from pythonscript.toolchain.progress import say
from pythonscript.toolchain.project_file import enclosing_project

SCENES = {
    "nyuron_color": "res://minigames/nyuron_color/scenes/Main.tscn",
    "menu": "res://scenes/main_menu.tscn",
}
MEMORY_LAUNCHER = "res://minigames/memory/launcher.tscn"
# A game whose script has failed never quits, and without a window nobody would notice.
HEADLESS_SECONDS = 300


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("play", help="play a game")
    add = parser.add_argument
    add(
        "game",
        metavar="GAME",
        nargs="?",
        help="nyuron_color (default), menu, a memory game, or a scene's file",
    )
    add("--preset", metavar="NAME", help="a memory game's difficulty")
    add(
        "--set",
        metavar="KEY=VALUE",
        type=setting,
        action="append",
        default=[],
        help="one setting of a memory game; may be repeated",
    )
    add("--seed", metavar="N", type=seed, help="the same seed gives the same game")
    add("--compiled", action="store_true", help="run the GDScript that ships, not the Python")
    add("--autoplay", action="store_true", help="the game plays itself, on a throw-away save")
    parser.set_defaults(run=run)


def setting(text: str) -> str:
    if text.find("=") < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not of the form KEY=VALUE")
    return text


def seed(text: str) -> int:
    with contextlib.suppress(ValueError):
        if abs(int(text)) < 2**63:
            return int(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a whole number that fits in 64 bits")


def scene_arguments(args: argparse.Namespace) -> list[str]:
    """The scene to start, then what that scene reads from the command line."""
    options = [f"--preset={args.preset}"] if args.preset is not None else []
    options += [f"--set={pair}" for pair in args.set]
    game = "nyuron_color" if args.game is None else args.game
    scene = SCENES.get(game.lower().replace("-", "_"))
    if scene is None:
        options.insert(0, f"--game={game}")
    elif options:
        raise SetupError(f"--preset and --set are for the memory games; {game} has no settings.")
    if args.seed is not None:
        options.append(f"--seed={args.seed}")
    if args.autoplay:
        options.append("--autoplay")
    return [scene or MEMORY_LAUNCHER, "--", *options]


def has_the_games(project: Path) -> bool:
    return (project / "tools/nyuron").is_dir()


def run(args: argparse.Namespace) -> int:
    here = enclosing_project(Path.cwd()) or project_dir()
    if args.game is not None and args.game.endswith((".tscn", ".scn")):
        if has_game_options(args):
            raise SetupError("A scene takes no option but --compiled. Name the game instead.")
        return play_scene(announced(args, here), args.game, compiled=args.compiled)
    if has_the_games(here) or here == project_dir():
        return play_game(here, args)
    if args.game is not None or has_game_options(args):
        return play_game(project_dir(), args)
    return play_scene(announced(args, here), None, compiled=args.compiled)


def has_game_options(args: argparse.Namespace) -> bool:
    return args.preset is not None or bool(args.set) or args.seed is not None or args.autoplay


def play_game(games: Path, args: argparse.Namespace) -> int:
    headless = not has_display()
    args.autoplay |= headless
    scene = scene_arguments(args)
    project = runnable_project(announced(args, games), compiled=args.compiled)
    command: list[str | Path] = [find_engine(), "--path", project]
    if headless:
        say("There is no display, so the game plays itself without a window.")
        command += WITHOUT_WINDOW
    if not args.autoplay:
        return run_in_foreground([*command, *scene])
    with throwaway_user_data() as environment:
        return run_in_foreground(
            [*command, *scene], env=environment, timeout=HEADLESS_SECONDS if headless else None
        )
