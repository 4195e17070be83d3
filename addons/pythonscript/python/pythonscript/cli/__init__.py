"""The `pythonscript` command. Another program can add its own commands to these: see `Program`."""

from collections.abc import Sequence

from pythonscript.cli import commands
from pythonscript.cli.program import Program

PYTHONSCRIPT = Program(
    "pythonscript", "Python for Godot 4: CPython while you develop, GDScript when you ship.", (commands,)
)


def main(arguments: Sequence[str] | None = None) -> int:
    return PYTHONSCRIPT.main(arguments)
