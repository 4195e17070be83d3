"""`nyuron install`: the drop-in."""

import argparse
from pathlib import Path

from nyuron.cli import Subparsers
from pythonscript.cli.projects import selected

SWITCHES = {
    "--keep-scene": "swap only the crab game's scripts, and keep the hub's own scene, art and scaling",
    "--score-manager": "also replace the hub's ScoreManager with ours, whose saves survive",
    "--memory-games": "also add the twelve memory games, their picker and the Minigames autoload",
    "--source": "install the Python sources and the addon instead of GDScript",
    "--dry-run": "list what would change, and change nothing",
}


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("install", help="put the game into the hub, or upgrade it there")
    parser.add_argument(
        "hub", metavar="HUB", type=Path, help="the hub's folder, its project.godot, or its repository root"
    )
    for switch, meaning in SWITCHES.items():
        parser.add_argument(switch, action="store_true", help=meaning)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from nyuron.hub.installer import install
    from nyuron.hub.locate import find_hub
    from nyuron.hub.manifest import Options
    from nyuron.hub.payload import build
    from nyuron.project import project_dir

    selected(args, find_hub(args.hub))  # The games are compiled, or Python built, for the hub's Godot.
    options = Options(
        score_manager=args.score_manager,
        memory_games=args.memory_games,
        source=args.source,
        keep_scene=args.keep_scene,
    )
    install(args.hub, options, lambda source: build(project_dir(), source=source), dry_run=args.dry_run)
    return 0
