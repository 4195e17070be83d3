"""The project files that an import statement names."""

import ast
import os
from collections.abc import Iterator

from pythonscript.runtime import paths


def file_of(module: str) -> str | None:
    """The res:// path of one of the project's modules."""
    stem = "res://" + module.replace(".", "/")
    candidates = (f"{stem}/__init__.py", f"{stem}.py")
    return next((path for path in candidates if os.path.isfile(paths.to_file(path))), None)


def absolute_module(name: str | None, level: int, importer: str) -> str:
    """What `from ..name import` means in the file `importer`."""
    package = importer.removeprefix("res://").split("/")[:-level] if level else []
    return ".".join([*package, *filter(None, [name])])


def files_of(node: ast.AST, importer: str) -> list[str]:
    """The modules with their packages. Nothing for a node that is not an import."""
    names = [module.split(".") for module in names_in(node, importer)]
    found = (file_of(".".join(parts[: size + 1])) for parts in names for size in range(len(parts)))
    return list(filter(None, found))


def names_in(node: ast.AST, path: str) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = absolute_module(node.module, node.level, path)
        yield from (f"{module}.{alias.name}".lstrip(".") for alias in node.names)
