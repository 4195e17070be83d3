"""The project files that a script needs: exports of selected scenes follow these."""

import ast
from collections.abc import Iterator

import godot
from pythonscript.editor import parsing
from pythonscript.runtime import imports


def of(path: str) -> list[str]:
    """Imported modules with their packages, and resources that `load` is given by name."""
    found: set[str] = set()
    for node in ast.walk(parsing.parse_leniently(parsing.read(path))):
        found.update(imports.files_of(node, path))
        found.update(_gdscripts(node, path))
        match node:
            case ast.Call(args=[ast.Constant(str(target)), *_]) if parsing.called_name(node) == "load":
                if target.startswith("res://") and godot.FileAccess.file_exists(target):
                    found.add(target)
    return sorted(found - {path})


def _gdscripts(node: ast.AST, path: str) -> Iterator[str]:
    """Those that an import names, by path or by `class_name`."""
    named = (
        {
            f"godot.globals.{each['class']}": each["path"]
            for each in godot.ProjectSettings.get_global_class_list()
        }
        if isinstance(node, ast.ImportFrom)
        else {}
    )
    for name in imports.names_in(node, path):
        stems = (name, name.rpartition(".")[0])
        candidates = [named.get(name, ""), *(f"res://{stem.replace('.', '/')}.gd" for stem in stems)]
        yield from (
            each for each in candidates if each.endswith(".gd") and godot.FileAccess.file_exists(each)
        )
