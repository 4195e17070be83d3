"""The `nyuron` command: the addon's commands, and those of the games."""

from collections.abc import Sequence

from nyuron import commands
from nyuron.project import project_dir
from pythonscript.cli import PYTHONSCRIPT
from pythonscript.cli.program import Program
from pythonscript.cli.program import Subparsers as Subparsers

NYURON = Program(
    "nyuron", "Memory games for Godot 4, in Python.", (*PYTHONSCRIPT.packages, commands), home=project_dir
)


def main(arguments: Sequence[str] | None = None) -> int:
    return NYURON.main(arguments)
