"""What compiling gives."""

from collections.abc import Sequence
from typing import NamedTuple

FOLDER = "pythonscript_support"
"""Where the support library is in a compiled project."""


class Options(NamedTuple):
    may_rename: bool = False
    """An exposed class may go by its Python file's path: see `export.script_files`."""
    verify: bool = True
    """Have the engine parse the result. Only a caller that goes on to run all of it can do without."""
    debug: bool = False
    """Report an int that passes 64 bits, and do not optimise, so that a traceback has every frame."""
    all_hot: bool = False
    """Optimise even the code that seldom runs, so that a short test meets every pass."""
    warn: bool = True
    """Look for the traps that `check` warns of."""
    is_whole: bool = False
    """No GDScript but the project's own will use the result, as in an export."""


DEFAULT = Options()


class Output(NamedTuple):
    """One GDScript file."""

    text: str
    source: str = ""
    """The Python file's path; empty for the support library."""
    lines: Sequence[int] = ()
    """For each line of the text, the Python line that it came from, or 0."""
    needs: Sequence[str] = ()
    """The paths of the project's scripts that it may load."""
    is_renamed: bool = False
    """In a pack, other scripts load it by the path of `source`."""
    packed_text: str = ""
    """With `Options.may_rename`, the text that loads scripts by those paths."""
