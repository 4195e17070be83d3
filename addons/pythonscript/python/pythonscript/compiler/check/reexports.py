"""Standard modules that a file gets from another of the project's, as by `from settings import *`."""

import ast
from collections.abc import Iterator
from dataclasses import replace

from pythonscript.compiler.check import stdlib_index
from pythonscript.compiler.check.sources import Source, imported_module
from pythonscript.compiler.graphs import reached


def with_reexports(sources: list[Source]) -> list[Source]:
    """Each also imports the library's files that it may use through those."""
    by_module = {source.module: source for source in sources}

    def borrowed(module: str) -> Iterator[tuple[str, str]]:
        """Each name that it imports from the project, with the module that has it."""
        source = by_module[module]
        for statement in source.tree.body:
            if (
                isinstance(statement, ast.ImportFrom)
                and (name := imported_module(statement, source.path)) in by_module
            ):
                yield from ((name, alias.name) for alias in statement.names)

    def standard(module: str) -> dict[str, str]:
        """By the name that it binds each to."""
        statements = (each for each in by_module[module].tree.body if isinstance(each, ast.Import))
        aliases = (alias for each in statements for alias in each.names if alias.name in stdlib_index.FILES)
        return {alias.asname or alias.name: alias.name for alias in aliases if alias.name not in by_module}

    def completed(source: Source) -> Source:
        names = {name for _, name in borrowed(source.module)}
        lenders = reached([source.module], lambda module: (lender for lender, _ in borrowed(module)))
        files = {
            file
            for lender in lenders
            for name, module in standard(lender).items()
            if name in names or "*" in names
            for file in stdlib_index.needed(module, source.text)
        }
        return replace(source, imports=source.imports | files, early_imports=source.early_imports | files)

    return list(map(completed, sources))
