"""`nyuron uninstall`: the hub as it was."""

import argparse
from pathlib import Path

from nyuron.cli import Subparsers


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("uninstall", help="restore the hub to what it was before `install`")
    parser.add_argument("hub", metavar="HUB", type=Path, help="as for install")
    parser.add_argument("--dry-run", action="store_true", help="list what would change, and change nothing")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from nyuron.hub.installer import uninstall

    uninstall(args.hub, dry_run=args.dry_run)
    return 0
