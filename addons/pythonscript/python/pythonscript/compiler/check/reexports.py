"""Standard modules that a file gets from another of the project's, as by `from settings import *`."""

import ast
from collections.abc import Container
from dataclasses import replace

from pythonscript.compiler.check import stdlib_index
from pythonscript.compiler.check.sources import Source, imported_module
from pythonscript.compiler.graphs import reached


def with_reexports(sources: list[Source]) -> list[Source]:
    """Each also imports the library's files that it may use through those."""
    own = {source.module for source in sources}
    borrowed = {source.module: _borrowed(source, own) for source in sources}
    standard = {source.module: _standard(source, own) for source in sources}
    bound = {"*", *(name for names in standard.values() for name in names)}

    def completed(source: Source) -> Source:
        names = bound.intersection(name for _, name in borrowed[source.module])
        if not names:
            return source
        lenders = reached([source.module], lambda module: (lender for lender, _ in borrowed[module]))
        files = {
            file
            for lender in lenders
            for name, module in standard[lender].items()
            if name in names or "*" in names
            for file in stdlib_index.needed(module, source.text)
        }
        return replace(source, imports=source.imports | files, early_imports=source.early_imports | files)

    return list(map(completed, sources))


def _borrowed(source: Source, own: Container[str]) -> list[tuple[str, str]]:
    """Each name that it imports from the project, after the module that has it."""
    statements = (each for each in source.tree.body if isinstance(each, ast.ImportFrom))
    names = ((imported_module(each, source.path), alias.name) for each in statements for alias in each.names)
    return [(module, name) for module, name in names if module in own]


def _standard(source: Source, own: Container[str]) -> dict[str, str]:
    """By the name that it binds each to."""
    aliases = (alias for each in source.tree.body if isinstance(each, ast.Import) for alias in each.names)
    provided = (alias for alias in aliases if alias.name in stdlib_index.FILES and alias.name not in own)
    return {alias.asname or alias.name: alias.name for alias in provided}
