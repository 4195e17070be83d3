"""Cuts the support library down to what a program reaches."""

from collections.abc import Iterable

from pythonscript.compiler.emit.support import part_text
from pythonscript.compiler.primitives import library


def support_files(parts: Iterable[str], attributes: Iterable[str] = ()) -> dict[str, str]:
    """These parts and all that they load, by path. A class keeps the members in `attributes`."""
    wanted = library.own_attributes().union(attributes)
    shipped: dict[str, str] = {}
    pending = list(parts)
    while pending:
        alias = pending.pop()
        if (path := library.paths()[alias]) in shipped:
            continue
        name, _, member = alias.partition("_")
        file = library.support_files()[name]
        source = file.reached_from([member] if member else [*wanted, *file.hooks()])
        # At exit the engine clears each script in turn. If that frees the one next in line, it stops there
        # and reports all the rest as leaked. A script that holds itself lasts until its own turn.
        preloaded = {alias, *library.preloaded_by(source)}
        shipped[path] = part_text(alias, file.head, source, preloaded)
        pending += preloaded | library.loaded_by(source)
    return dict(sorted(shipped.items()))
