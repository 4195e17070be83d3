"""The project files that a script needs: exports of selected scenes follow these."""

import ast

import godot
from pythonscript.editor import parsing
from pythonscript.runtime import imports


def of(path: str) -> list[str]:
    """Imported modules with their packages, and resources that `load` is given by name."""
    found: set[str] = set()
    for node in ast.walk(parsing.parse_leniently(parsing.read(path))):
        found.update(imports.files_of(node, path))
        match node:
            case ast.Call(args=[ast.Constant(str(target)), *_]) if parsing.called_name(node) == "load":
                if target.startswith("res://") and godot.FileAccess.file_exists(target):
                    found.add(target)
    return sorted(found - {path})
