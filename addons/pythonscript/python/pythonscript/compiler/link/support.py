"""Cuts the support library down to what a program reaches."""

from collections.abc import Iterable

from pythonscript.compiler.emit.support import part_text
from pythonscript.compiler.primitives import library


def support_files(parts: Iterable[str], attributes: Iterable[str] = ()) -> dict[str, str]:
    """These parts and all that they load, by path. A class keeps the members in `attributes`."""
    shipped = {}
    for alias, source in reached_sources(parts, attributes).items():
        head = library.support_files()[alias.partition("_")[0]].head
        # At exit the engine clears each script in turn. If that frees the one next in line, it stops there
        # and reports all the rest as leaked. A script that holds itself lasts until its own turn.
        preloaded = {alias, *library.preloaded_by(source)}
        shipped[library.paths()[alias]] = part_text(alias, head, source, preloaded)
    return dict(sorted(shipped.items()))


def reached_sources(parts: Iterable[str], attributes: Iterable[str]) -> dict[str, str]:
    """The members of `support/` that each of those files is made from, by its alias."""
    wanted = library.own_attributes().union(attributes)
    sources: dict[str, str] = {}
    pending = list(parts)
    while pending:
        if (alias := pending.pop()) not in sources:
            name, _, member = alias.partition("_")
            file = library.support_files()[name]
            sources[alias] = file.reached_from([member] if member else [*wanted, *file.hooks()])
            pending += {*library.preloaded_by(sources[alias]), *library.loaded_by(sources[alias])}
    return sources
