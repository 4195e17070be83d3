"""The project files that a script needs: exports of selected scenes follow these."""

import ast
import os
from collections.abc import Iterator

import godot
from pythonscript.editor import parsing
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


def of(path: str) -> list[str]:
    """Imported modules with their packages, and resources that `load` is given by name."""
    found: set[str | None] = set()
    for node in ast.walk(parsing.parse_leniently(parsing.read(path))):
        for module in _imported(node, path):
            parts = module.split(".")
            found.update(file_of(".".join(parts[: size + 1])) for size in range(len(parts)))
        match node:
            case ast.Call(args=[ast.Constant(str(target)), *_]) if parsing.called_name(node) == "load":
                if target.startswith("res://") and godot.FileAccess.file_exists(target):
                    found.add(target)
    return sorted(filter(None, found - {path}))


def _imported(node: ast.AST, path: str) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = absolute_module(node.module, node.level, path)
        yield from (f"{module}.{alias.name}".lstrip(".") for alias in node.names)
