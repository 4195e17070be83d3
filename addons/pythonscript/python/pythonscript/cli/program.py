"""A command-line program: finds its commands, runs one, and turns failures into messages."""

import argparse
import importlib
import io
import os
import pkgutil
import signal
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from types import ModuleType
from typing import NamedTuple, TypeAlias

from pythonscript.toolchain import SetupError
from pythonscript.toolchain.engine import VARIABLES, checked_engine, remember_engine, select_project
from pythonscript.toolchain.progress import say
from pythonscript.toolchain.version import engine_version

_ENGINE_OPTION = "--godot"
Subparsers: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


class Program(NamedTuple):
    name: str
    description: str
    packages: tuple[ModuleType, ...]
    """Each has a module for a command. A later package's module replaces an earlier one of its name."""
    home: Callable[[], Path] | None = None
    """The project to act on when none holds the current folder."""

    def parse(self, arguments: Sequence[str]) -> argparse.Namespace:
        """A command that sets a `passed_on` default gets all its arguments there, unparsed."""
        parser = argparse.ArgumentParser(prog=self.name, description=self.description)
        parser.add_argument(
            _ENGINE_OPTION, metavar="PATH", help="with any command: use this Godot, from now on"
        )
        subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
        modules = {
            module.name: f"{package.__name__}.{module.name}"
            for package in self.packages
            for module in pkgutil.iter_modules(package.__path__)
        }
        for name in sorted(modules):
            importlib.import_module(modules[name]).register(subparsers)
        engine, arguments = _take_engine_option(parser, arguments)
        args = argparse.Namespace(program=self, godot=engine)
        command = subparsers.choices.get(arguments[0]) if arguments else None
        if command and command.get_default("passed_on") is not None:
            args.passed_on = list(arguments[1:])
            return command.parse_args([], args)
        if command:  # Plain parsing would not take the OUT of `export android --debug OUT`.
            return command.parse_intermixed_args(arguments[1:], args)
        return parser.parse_args(arguments or (["--help"] if engine is None else ["which"]), args)

    def validate(self, arguments: Sequence[str]) -> None:
        """Exit if the command's `validate` already objects to its arguments."""
        args = self.parse(arguments)
        try:
            args.validate(args)
        except (SetupError, OSError) as error:
            sys.exit(str(error))

    def main(self, arguments: Sequence[str] | None = None) -> int:
        if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors == "strict":
            sys.stdout.reconfigure(errors="backslashreplace")  # A console may lack a path's letters.
        args = self.parse(sys.argv[1:] if arguments is None else arguments)
        # As an exception, so that a stopped set-up ends its compiler or download and tidies up.
        previous = signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
        try:
            if args.godot is not None:
                args.godot = _adopt_engine(args.godot)
            status: int = args.run(args)
        except (SetupError, OSError) as error:
            print(f"{self.name}: {error}", file=sys.stderr)
            return 1
        except KeyboardInterrupt:
            print(f"\n{self.name}: interrupted.", file=sys.stderr)
            return 128 + signal.SIGINT
        finally:
            signal.signal(signal.SIGTERM, previous)
            select_project(None)
        return status


def _take_engine_option(
    parser: argparse.ArgumentParser, arguments: Sequence[str]
) -> tuple[str | None, list[str]]:
    """It may stand anywhere before `--`, even among arguments that are passed on."""
    engine, others, rest = None, [], iter(arguments)
    for argument in rest:
        if argument == "--":
            others += [argument, *rest]
        elif argument.partition("=")[0] != _ENGINE_OPTION:
            others.append(argument)
        elif not (engine := argument.partition("=")[2] or next(rest, "")):
            parser.error(f"{_ENGINE_OPTION} needs the path of Godot")
    return engine, others


def _adopt_engine(value: str) -> Path:
    engine, variable = checked_engine(value), VARIABLES["editor"]
    remember_engine(engine)
    say(f"Remembered Godot {engine_version(engine)}: {engine}")
    if os.environ.get(variable):
        say(f"Unset {variable}, or later commands will use that one.")
    os.environ[variable] = str(engine)  # For this command and the programs that it starts.
    return engine
