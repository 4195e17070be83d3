"""The files of `stdlib/` that a project needs, as sources to compile with its own."""

import ast
from collections.abc import Iterable
from functools import cache

from pythonscript.compiler.check import stdlib_index
from pythonscript.compiler.check.sources import Source
from pythonscript.compiler.graphs import reached


def library_sources(sources: list[Source]) -> list[Source]:
    named = {name for source in sources for name in source.imports if stdlib_index.is_library(name)}
    return [_source(module) for module in sorted(reached(named, lambda module: _source(module).imports))]


@cache
def _source(module: str) -> Source:
    file = module.rpartition(".")[2]
    text, tree = stdlib_index.read(file)
    path = f"{stdlib_index.SHIPPED}/{file}.py"
    return Source(path, module, text, tree, _imports(ast.walk(tree)), _imports(tree.body), frozenset())


def _imports(nodes: Iterable[ast.AST]) -> frozenset[str]:
    imports: set[str] = set()
    for statement in nodes:
        if isinstance(statement, ast.ImportFrom) and statement.module:
            if stdlib_index.is_library(statement.module):
                imports.add(statement.module)
            elif statement.module in stdlib_index.FILES:
                imports |= stdlib_index.needed(statement.module, ast.unparse(statement))
    return frozenset(imports)
