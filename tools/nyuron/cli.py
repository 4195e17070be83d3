"""The `nyuron` command: finds the commands, runs one, and turns failures into messages."""

import argparse
import importlib
import io
import pkgutil
import signal
import sys
from collections.abc import Sequence
from typing import TypeAlias

from nyuron import commands
from pythonscript.toolchain import SetupError

Subparsers: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """A command that sets a `passed_on` default gets all its arguments there, unparsed."""
    parser = argparse.ArgumentParser(prog="nyuron", description="Memory games for Godot 4, in Python.")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in pkgutil.iter_modules(commands.__path__):
        importlib.import_module(f"{commands.__name__}.{module.name}").register(subparsers)
    command = subparsers.choices.get(arguments[0]) if arguments else None
    if command and command.get_default("passed_on") is not None:
        return command.parse_args([], argparse.Namespace(passed_on=list(arguments[1:])))
    return parser.parse_args(arguments or ["--help"])


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors == "strict":
        sys.stdout.reconfigure(errors="backslashreplace")  # A console may lack a path's letters.
    args = parse(sys.argv[1:] if arguments is None else arguments)
    # As an exception, so that a stopped set-up ends its compiler or download and tidies up.
    previous = signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    try:
        status: int = args.run(args)
    except (SetupError, OSError) as error:
        print(f"nyuron: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nnyuron: interrupted.", file=sys.stderr)
        return 128 + signal.SIGINT
    finally:
        signal.signal(signal.SIGTERM, previous)
    return status
