"""Symbols, and the shapes that hold them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

_MAX_IMPORTS = 5  # Modules may import a name from each other in a circle.


class Kind(IntEnum):
    """Numbered as the engine's CodeCompletionKind."""

    CLASS = 0
    FUNCTION = 1
    SIGNAL = 2
    VARIABLE = 3
    MEMBER = 4
    ENUM = 5
    CONSTANT = 6
    NODE_PATH = 7
    FILE_PATH = 8
    TEXT = 9


class Parameter(NamedTuple):
    name: str
    annotation: str = ""
    default: str = ""

    def __str__(self) -> str:
        return (
            self.name + (self.annotation and f": {self.annotation}") + (self.default and f" = {self.default}")
        )


class Shape(NamedTuple):
    """What may follow a dot. A class and its instances have the same shape."""

    members: Callable[[], "dict[str, Symbol]"]
    item: "Shape | None" = None  # What indexing or iterating gives.


@dataclass
class Symbol:
    name: str
    kind: Kind
    shape: Callable[[], Shape | None] = lambda: None  # For a function, that of its result.
    annotation: str = ""
    parameters: Sequence[Parameter] = ()
    default: str = ""
    doc: str = ""
    page: str = ""  # The help page that describes it.
    path: str = ""  # With `line`, where the project defines it.
    line: int = -1
    distance: int = 0  # How far up the base classes it is.
    is_virtual: bool = False
    origin: "Callable[[], Symbol | None] | None" = None  # For an imported name, what it stands for.

    def resolved(self) -> "Symbol":
        """The definition, however many imports away."""
        symbol = self
        for _ in range(_MAX_IMPORTS):
            symbol = (symbol.origin and symbol.origin()) or symbol
        return symbol


def page_of(path: str) -> str:
    """The editor's name for the help page of a script."""
    return f'"{path.removeprefix("res://")}"'
