"""Following imports, preloads and calls to their end."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)


def reached(first: Iterable[Node], following: Callable[[Node], Iterable[Node]]) -> set[Node]:
    """`first`, and all that follows from them."""
    found: set[Node] = set()
    pending = list(first)
    while pending:
        if (node := pending.pop()) not in found:
            found.add(node)
            pending += following(node)
    return found
