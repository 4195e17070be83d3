"""`art`: regenerates the pictures, sounds and font."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[3]


def register(subparsers: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    parser = subparsers.add_parser("art", help="regenerate the pictures, sounds and font")
    parser.add_argument("--out", type=Path, default=PROJECT, help="write here instead of into the project")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    try:
        from nyuron.art.files import write
    except ModuleNotFoundError as error:
        print(f'The art needs {error.name}: {sys.executable} -m pip install -e ".[dev]"', file=sys.stderr)
        return 1
    try:
        changed = write(args.out)
    except OSError as error:
        print(f"Cannot write {error.filename}: {error.strerror}", file=sys.stderr)
        return 1
    print("\n".join(changed) or "The art is up to date.")
    return 0
