"""Finds the user's line that the compiler was working on when it raised an exception."""

import traceback

from pythonscript.compiler.check.sources import Source
from pythonscript.compiler.refusals import Refusal, compiler_bug


def located(error: Exception, sources: list[Source]) -> Refusal:
    """Whatever stage it was in, the innermost frames hold the nodes that it had reached."""
    from mypy.nodes import Node

    from pythonscript.compiler.ir import Script, Stmt

    paths = {source.path for source in sources}
    path, line = sources[0].path, 1
    for frame, _ in traceback.walk_tb(error.__traceback__):
        values = list(frame.f_locals.values())
        for value in values:
            source = value if isinstance(value, Source) else _source_of(value)
            file = value.source if isinstance(value, Script) else source.path if source else ""
            if file in paths and file != path:
                path, line = file, 1
        line = next(
            (value.line for value in values if isinstance(value, Node | Stmt) and value.line > 0), line
        )
    return compiler_bug(path, line, error)


def _source_of(value: object) -> Source | None:
    source = getattr(value, "source", None)
    return source if isinstance(source, Source) else None
