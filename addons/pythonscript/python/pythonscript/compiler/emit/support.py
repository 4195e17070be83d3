"""The files that the support library ships as."""

import posixpath
import re
from collections.abc import Iterable

from pythonscript.compiler.primitives import library


def part_text(alias: str, head: str, source: str, preloaded: Iterable[str]) -> str:
    """`source` is the members that it keeps. Their calls are aimed at the other parts."""
    paths = library.paths()
    folder = posixpath.dirname(paths[alias])
    preloads = (
        f'const {name} = preload("{posixpath.relpath(paths[name], folder)}")\n' for name in sorted(preloaded)
    )
    return head + "".join(preloads) + library.LATER.sub(_loaded_later, library.MENTION.sub(_aimed, source))


def _aimed(found: re.Match[str]) -> str:
    file, member, _ = found.groups()
    return f"{file}_{member}.{member}" if file else found[0]


def _loaded_later(found: re.Match[str]) -> str:
    path = library.paths()[f"Py{found[1]}_{found[2]}"]
    return f'Py.module("res://{path}").{found[2]}'
